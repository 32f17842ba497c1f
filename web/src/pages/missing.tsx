import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Page } from '../ui/page.tsx';

export function Missing({ what, children }: { what: string; children?: ReactNode }) {
  return (
    <Page
      title={`This ${what} is not here`}
      lead={children ?? 'The link may be incomplete, or meant for somebody else.'}
    >
      <p>
        <Link href="~/">Go to the overview</Link>
      </p>
    </Page>
  );
}
