import type { ComponentProps } from 'react';
import { closeDialog } from '../ui/dialog.tsx';
import { DecisionForm } from './decision-form.tsx';

export function DialogForm(props: ComponentProps<typeof DecisionForm>) {
  return <DecisionForm onDone={closeDialog} onCancel={closeDialog} {...props} />;
}
