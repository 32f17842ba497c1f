import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode, type Ref, type SubmitEvent } from 'react';
import { isRefusal } from '../api/client.ts';
import type { HistoryItem } from '../api/types.ts';
import { useSignal } from '../state/signal.ts';
import { typedName, useViewer } from '../state/viewer.ts';
import { Input } from '../ui/fields.tsx';
import { Fault } from '../ui/messages.tsx';
import { record } from './record.ts';

/** Asks for the name once, where the board has no sign-in. */
export function NameField({ required = true }: { required?: boolean }) {
  const { signedInAs } = useViewer();
  const name = useSignal(typedName);
  const [asking, setAsking] = useState<false | 'first' | 'again'>(name.trim() === '' && 'first');
  if (signedInAs !== null) return null;
  if (!asking)
    return (
      <p className="hint">
        Recorded as <strong>{name}</strong>.{' '}
        <button type="button" className="quiet" onClick={() => setAsking('again')}>
          Change name
        </button>
      </p>
    );
  return (
    <Input
      label={required ? 'Your name' : 'Your name (optional)'}
      hint="It is kept with the record, and remembered in this browser."
      autoComplete="name"
      autoFocus={asking === 'again'}
      required={required}
      pattern=".*\S.*"
      maxLength={200}
      value={name}
      onChange={({ target }) => typedName.set(target.value)}
    />
  );
}

/** What a form holds under a name, trimmed. Several values are joined with commas. */
export type Answers = (name: string) => string;

interface Props {
  readonly action: string;
  readonly send: (answer: Answers) => Promise<HistoryItem>;
  readonly onDone?: () => void;
  readonly onCancel?: () => void;
  readonly buttons?: ReactNode;
  readonly children?: ReactNode;
  readonly ref?: Ref<HTMLFormElement>;
}

export function DecisionForm({ action, send, onDone, onCancel, buttons, children, ref }: Props) {
  const { mutate, isPending, error } = useMutation({ mutationFn: (answer: Answers) => record(send(answer)) });
  const isOvertaken = isRefusal(error, 409);
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form, event.nativeEvent.submitter);
    // Not called once the form is gone, so a slow answer never closes the dialog or question that came after it.
    function onSuccess(): void {
      form.reset();
      onDone?.();
    }
    if (!isPending) mutate((name) => (data.getAll(name) as string[]).join(', ').trim(), { onSuccess });
  }
  return (
    <form className="stack" onSubmit={submit} ref={ref}>
      {children}
      <NameField />
      <Fault error={error} />
      <div className="row">
        <button className="primary" aria-disabled={isPending}>
          {isPending ? 'Recording…' : action}
        </button>
        {buttons}
        {onCancel && (
          <button type="button" onClick={onCancel}>
            {isOvertaken ? 'Close and look again' : 'Cancel'}
          </button>
        )}
      </div>
    </form>
  );
}
