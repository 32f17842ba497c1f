import { useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { QueueItem } from '../api/types.ts';
import { DecisionForm } from '../decisions/decision-form.tsx';
import { ReadingFields, sendReading } from '../decisions/reading.tsx';
import { EntryText } from '../evidence/entry-text.tsx';
import { useRun } from '../state/run.ts';
import { Callout } from '../ui/messages.tsx';
import { capital, count, sentence } from '../words/format.ts';
import { plainReading, READINGS } from '../words/readings.ts';
import { useShortcuts } from './shortcuts.ts';

const QUESTIONS_SHOWN = 3;

interface Props {
  readonly item: QueueItem;
  readonly takesFocus: boolean;
  readonly onSettled: () => void;
  readonly onSkip: () => void;
}

export function Question({ item: { entry, reading, sections, questions }, takesFocus, onSettled, onSkip }: Props) {
  const { run } = useRun();
  const card = useRef<HTMLElement>(null);
  const { field, suggestion, reason } = reading;
  useLayoutEffect(() => {
    if (takesFocus) card.current?.focus();
  }, [takesFocus]);

  const find = (selector: string) => card.current?.querySelector<HTMLInputElement>(selector);
  const choose = (digit: number) => (): void => {
    const choice = find(`[data-key="${digit}"]`);
    // The choice may bring a field for its number, which is where typing goes on.
    flushSync(() => choice?.click());
    if (choice) (find('[name=amount], [name=text]:not([data-key])') ?? choice).focus();
  };
  useShortcuts({
    a: () => find('[name=suggested]')?.click(),
    e: () => find('[name=text]')?.focus(),
    ...Object.fromEntries([1, 2, 3, 4, 5].map((digit) => [digit, choose(digit)])),
  });

  const buttons = (
    <>
      {suggestion && (
        <button name="suggested" value="yes" aria-keyshortcuts="A">
          Accept the suggestion <kbd aria-hidden>A</kbd>
        </button>
      )}
      <button type="button" aria-keyshortcuts="J" onClick={onSkip}>
        Skip <kbd aria-hidden>J</kbd>
      </button>
    </>
  );
  const title = `${entry.course}: ${READINGS[field].label.toLowerCase()}`;
  return (
    <section className="card question" ref={card} tabIndex={-1} aria-label={title}>
      <div className="card-head">
        <h2>{title}</h2>
        <span className="muted">{count(sections, 'section waits', 'sections wait')} on this</span>
      </div>
      <div className="pair">
        <EntryText entry={entry} quotes={reading.evidence} />
        <div className="stack">
          <Callout title="Why catalint asks">
            {(reason === null ? questions.slice(0, QUESTIONS_SHOWN) : [reason]).map((question) => (
              <p key={question}>{sentence(question)}</p>
            ))}
            {suggestion && (
              <p>
                Suggestion, which counts only once you accept it:{' '}
                <strong>{capital(plainReading(field, suggestion.words))}</strong>
              </p>
            )}
          </Callout>
          <DecisionForm
            action="Confirm"
            buttons={buttons}
            onDone={onSettled}
            send={(answer) => sendReading(run.id, entry, reading, answer)}
          >
            <ReadingFields reading={reading} numbered />
          </DecisionForm>
        </div>
      </div>
    </section>
  );
}
