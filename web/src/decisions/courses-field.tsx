import { useRef } from 'react';
import type { ReadingView } from '../api/types.ts';
import { Input } from '../ui/fields.tsx';
import { READINGS } from '../words/readings.ts';

const LOOKS_LIKE_A_COURSE = /\b[A-Z][A-Z&]+[ -]?\d{2,5}[A-Z]?\b/g;
const JOINTS = ['and', 'or', '(', ')', '[concurrent]', '[may be concurrent]'];
const UNCLEAR = ' and/or ';
const GROUPINGS = { ' and ': 'All of them', ' or ': 'Any one of them' };

const REQUISITES_HINT = (
  <>
    As in <code>CS 225 [C or better] and (MATH 221 or "consent of instructor")</code>, or <code>none</code>. Put{' '}
    <code>[concurrent]</code> after a corequisite.
  </>
);
const CROSSLIST_HINT = (
  <>
    As in <code>ECE 411, ME 411</code>, or <code>none</code>.
  </>
);

/** Requisites or cross-listings, typed or put together with the pointer from the courses that the entry names. */
export function CoursesField({
  reading: { field, evidence },
  text,
  numbered,
}: {
  reading: ReadingView;
  text: string;
  numbered?: boolean;
}) {
  const input = useRef<HTMLInputElement>(null);
  const isRequisites = field === 'requisites';
  const named = new Set(evidence.flatMap(({ quote }) => quote.replace(/\s+/g, ' ').match(LOOKS_LIKE_A_COURSE) ?? []));

  function insert(piece: string): void {
    if (!input.current) return;
    const { value, selectionStart, selectionEnd } = input.current;
    const [start, end] = value === 'none' ? [0, value.length] : [selectionStart ?? 0, selectionEnd ?? 0];
    const gap = /(^|[ (])$/.test(value.slice(0, start)) || piece === ')' ? '' : isRequisites ? ' ' : ', ';
    input.current.setRangeText(gap + piece, start, end, 'end');
    input.current.focus();
  }
  function regroup(joint: string): void {
    if (input.current) input.current.value = text.replaceAll(UNCLEAR, joint);
    input.current?.focus();
  }

  return (
    <div className="stack tight">
      <Input
        ref={input}
        label={READINGS[field].question}
        hint={isRequisites ? REQUISITES_HINT : CROSSLIST_HINT}
        name="text"
        required
        autoComplete="off"
        spellCheck={false}
        maxLength={4000}
        defaultValue={text}
      />
      {text.includes(UNCLEAR) && (
        <div className="row pieces" role="group" aria-label="Replace each and/or">
          {Object.entries(GROUPINGS).map(([joint, words], index) => (
            <button key={joint} type="button" data-key={index + 1} onClick={() => regroup(joint)}>
              {words} {numbered && <kbd aria-hidden>{index + 1}</kbd>}
            </button>
          ))}
        </div>
      )}
      {/* Out of the tab order, as the keyboard types the same. */}
      <div className="row pieces" role="group" aria-label="Insert">
        {[...named, ...(isRequisites ? JOINTS : [])].map((piece) => (
          <button key={piece} type="button" tabIndex={-1} onClick={() => insert(piece)}>
            {piece}
          </button>
        ))}
      </div>
    </div>
  );
}
