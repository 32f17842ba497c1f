import type { OfferedTerm, Offering } from '../domain/availability.ts';
import { SEASONS, type Season } from '../domain/calendar.ts';
import type { Entry } from '../domain/catalog.ts';
import { overlaps, quoteSpan } from '../domain/source.ts';

/** A field such as "When Offered:", or a sentence that opens with "Offered". The group is what it says. */
const STATEMENT =
  /(?<=^|[\n.(] ?)(?:(?:When|Terms?|Semesters?|Quarters?|Typically|Usually)(?:\(s\))? (?:[Tt]ypically )?[Oo]ffered:?|(?:This course is o|O)ffered:?) ([^\n.)]+)/g;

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

/** When an entry says that its course runs. */
export function offeringOf({ prose }: Entry): Offering | undefined {
  const at = prose.text.indexOf('ffered');
  if (at < 0) return undefined;
  STATEMENT.lastIndex = Math.max(0, at - LONGEST_OPENING);
  const statements = [...prose.text.matchAll(STATEMENT)].filter(
    ([, words = '']) => !/^(?:as|by|jointly|with)\b/.test(words),
  );
  const [first] = statements;
  if (!first) return undefined;
  const span = { start: first.index, end: first.index + first[0].length };
  const evidence = quoteSpan(prose, span);
  const isSure = statements.length === 1 && !prose.doubts?.some((doubt) => overlaps(doubt, span));
  return evidence && { terms: isSure ? termsIn(first[1] ?? '', /typically|usually/i.test(first[0])) : [], evidence };
}
