import { call } from '../api/client.ts';
import type { Setup } from '../api/types.ts';

export function Example({ isSeen, onCheck }: { isSeen: boolean; onCheck: (setup: Promise<Setup>) => void }) {
  const button = (schedule: 'first' | 'revised' | 'corrected', label: string) => (
    <button
      type="button"
      className={isSeen ? undefined : 'primary'}
      onClick={() => onCheck(call('example', { schedule }))}
    >
      {label}
    </button>
  );
  return (
    <section className="card example">
      <div>
        <h2>{isSeen ? 'Go on with the example' : 'New here? Start with the example'}</h2>
        <p className="muted">
          {isSeen
            ? 'The departments of Tarnwick University have sent their schedule again. See what they fixed.'
            : 'Tarnwick University is invented, and its schedule has one fault of every kind.'}
        </p>
      </div>
      <div className="row">
        {isSeen ? (
          <>
            {button('revised', 'Check the revised schedule')}
            {button('corrected', 'Check the corrected schedule')}
          </>
        ) : (
          button('first', 'Check the example')
        )}
      </div>
    </section>
  );
}
