import { isYear } from '../text/tokens.ts';
import type { Words } from './meaning.ts';
import type { RepeatTag } from './vocabulary.ts';

export type Unit = 'credits' | 'times' | 'repeats' | 'ordinal';

export interface Quantity {
  readonly value: number;
  /** Undefined where the sentence leaves it out: "of these, eight count". */
  readonly unit: Unit | undefined;
  /** The words that speak of it, from the pause before it to the pause before the next. */
  readonly phrase: Words;
  /** Those of them that come before the number. */
  readonly lead: Words;
}

const COUNTS: Record<string, number> = {
  once: 1,
  twice: 2,
  thrice: 3,
  second: 2,
  third: 3,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  eighth: 8,
  ninth: 9,
  tenth: 10,
  twelfth: 12,
  fifteenth: 15,
  eighteenth: 18,
};
const BETWEEN: (RepeatTag | undefined)[] = ['extra', 'total', 'level', 'neutral', 'cap'];
export const UNITS: Partial<Record<RepeatTag, Unit>> = {
  credits: 'credits',
  times: 'times',
  anyTerm: 'times',
  repeats: 'repeats',
};

interface Counted {
  readonly from: number;
  readonly to: number;
  readonly value: number;
  readonly unit: Unit | undefined;
}

function countAt(words: Words, from: number): Counted | undefined {
  const { tag, tokens } = words.marks[from] ?? {};
  const token = tokens?.[0];
  if (tag === 'often' || tag === 'ordinal') {
    const meansAfter =
      token?.word === 'once' &&
      (words.saysAt(from + 1, 'the a they you it credit completed passed') || (from === 0 && words.says(',')));
    return meansAfter
      ? undefined
      : {
          from,
          to: from,
          value: COUNTS[token?.word ?? ''] ?? 1,
          unit:
            tag === 'often'
              ? 'times'
              : (words.marks[from + 1]?.tag === 'credits' || words.slice(from - 3, from).says('hours credits units')) &&
                  words.has('cap') &&
                  words.marks[from + 1]?.tag !== 'times'
                ? 'credits'
                : 'ordinal',
        };
  }
  const value = tag === 'single' ? 1 : token?.word === 'half' ? 0.5 : tag === undefined ? token?.value : undefined;
  if (value === undefined || isYear(token) || words.saysAt(from + 1, 'level years weeks')) return undefined;
  let to = from + 1;
  while (to < from + 3 && BETWEEN.includes(words.marks[to]?.tag)) to++;
  // In "9 across all terms" it is not the terms that are counted.
  const noun = words.saysAt(to, 'in over across during') ? undefined : words.marks[to]?.tag;
  const unit = words.saysAt(from + 1, 'others')
    ? 'repeats'
    : value === 1 && (noun === 'repeat' || (words.saysAt(from + 1, 'more') && !(noun && UNITS[noun])))
      ? 'repeats'
      : value === 1 && words.saysAt(to, 'term semester')
        ? 'times'
        : noun && UNITS[noun];
  if (unit) return { from, to, value, unit };
  // "9 undergraduate or 12 graduate hours"
  if (words.marks[from + 1]?.tag === 'level') return { from, to: from, value, unit: 'credits' };
  const isCapped =
    words.saysAt(from - 1, ':') || (words.marks[from - 1]?.tag === 'cap' && from === words.marks.length - 1);
  return value === 1 && !isCapped ? undefined : { from, to: from, value, unit: undefined };
}

/** The numbers of a clause, each with what it counts and the words around it. */
export function quantitiesIn(words: Words): Quantity[] {
  const counts = words.marks.flatMap((_, at) => countAt(words, at) ?? []);
  const cuts = counts.slice(1).map(({ from }, index) => {
    const after = (counts[index]?.to ?? 0) + 1;
    const gap = words.slice(after, from);
    const places = gap.marks.map((_, at) => at);
    const cut =
      places.findLast((at) => gap.saysAt(at, ', and or with : plus')) ??
      places.findLast((at) => gap.saysAt(at, 'to') && words.before('former').marks.length < after) ??
      places.findLast((at) => gap.marks[at]?.tag === 'cap') ??
      places.findLast((at) => gap.marks[at]?.tag === 'earn' && gap.saysAt(at + 1, 'only'));
    return after + (cut ?? places.length);
  });
  return counts.map(({ from, value, unit }, index) => {
    // In "may count as an elective and be repeated once" the number belongs to the second verb.
    const verb = words.marks.findLastIndex(
      ({ tag }, at) => at < from && (tag === 'repeat' || tag === 'repeatable') && words.saysAt(at - 1, 'and'),
    );
    const start = Math.max(cuts[index - 1] ?? 0, verb);
    return { value, unit, phrase: words.slice(start, cuts[index]), lead: words.slice(start, from) };
  });
}
