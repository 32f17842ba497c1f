import type { OfferedTerm, Offering } from '../domain/availability.ts';
import { SEASONS, type Season } from '../domain/calendar.ts';
import type { Entry } from '../domain/catalog.ts';
import { memo } from '../domain/memo.ts';
import { overlaps, quoteSpan } from '../domain/source.ts';

/** A field such as "When Offered:", or a sentence that opens with "Offered". The group is what it says. */
const STATEMENT =
  /(?<=^|[\n.(] ?)(?:(?:When|Terms?|Semesters?|Quarters?|Typically|Usually)(?:\(s\))? (?:[Tt]ypically )?[Oo]ffered:?|(?:This course is o|O)ffered:?) ([^\n.)]+)/g;

const CUE = /ffered/g;
const LONGEST_OPENING = 30;

const FILLERS = new Set(
  'and during in numbered of only quarter quarters semester semesters session term terms the year years'.split(' '),
);
const EVERY = new Set(['annually', 'anually', 'each', 'every', 'yearly']);
const SOME = new Set(['alternate', 'alternating', 'or', 'other']);

/** Empty unless every word is understood: "upon availability" promises nothing, and rules nothing out. */
function termsIn(statement: string, isHabit: boolean): OfferedTerm[] {
  const words: string[] =
    statement
      .toLowerCase()
      .replaceAll('autumn', 'fall')
      .match(/[a-z]+|\d+/g) ?? [];
  const isSeason = (word: string): word is Season => SEASONS.some((season) => season === word);
  const parities = words.filter((word) => word === 'odd' || word === 'even');
  const isKnown = (word: string): boolean =>
    isSeason(word) || FILLERS.has(word) || EVERY.has(word) || SOME.has(word) || word === parities[0];
  const seasons = [...new Set(words.filter(isSeason))];
  const isPromise = words.some((word) => EVERY.has(word));
  if (!words.every(isKnown) || (parities.length > 0 && isPromise && seasons.length > 1)) return [];
  const isLoose = isHabit || words.some((word) => SOME.has(word));
  const years = isLoose ? 'some' : (parities[0] ?? (isPromise ? 'every' : 'some'));
  return seasons.map((season) => ({ season, years }));
}

const OTHER_SENSE = /^(?:as|by|jointly|with)\b/;

function nextStatement(text: string, from: number): RegExpExecArray | null {
  // A pattern skips through prose faster than `indexOf`, which stops at every "f".
  CUE.lastIndex = from;
  const at = CUE.exec(text)?.index;
  if (at === undefined) return null;
  STATEMENT.lastIndex = Math.max(from, at - LONGEST_OPENING);
  let match = STATEMENT.exec(text);
  while (match && OTHER_SENSE.test(match[1] ?? '')) match = STATEMENT.exec(text);
  return match;
}

/** Reads when an entry says that its course runs. A catalog has few wordings, so each is read once. */
export function offeringReader(): (entry: Entry) => Offering | undefined {
  const termsOf = memo((statement: string) =>
    termsIn(statement.replace(/^.*?ffered:? /, ''), /typically|usually/i.test(statement)),
  );
  return ({ prose, heading }) => {
    const first = nextStatement(prose.text, 0);
    if (!first) return undefined;
    const span = { start: first.index, end: first.index + first[0].length };
    const isSure = !nextStatement(prose.text, span.end) && !prose.doubts?.some((doubt) => overlaps(doubt, span));
    return { terms: isSure ? termsOf(first[0]) : [], quote: () => quoteSpan(prose, span) ?? heading };
  };
}
