import { mapLeaves, type Requisite, type Timing } from '../../../domain/requisite.ts';
import type { Mark } from '../text/phrases.ts';
import { isGrade } from '../text/tokens.ts';
import type { Element } from './grouping.ts';
import type { ListTag } from './vocabulary.ts';

/** A minimum grade or a timing. A timing of `unsure` takes the timing off: the words may or may not reach that far. */
export interface Qualifier {
  readonly minGrade?: string;
  readonly timing?: Timing | 'unsure';
}

const TIMINGS: Partial<Record<ListTag, Timing>> = {
  eitherTimeBefore: 'before-or-with',
  eitherTimeAfter: 'before-or-with',
  sameTimeBefore: 'with',
  sameTimeAfter: 'with',
};

export function qualifierOf({ tag, tokens }: Mark<ListTag>): Qualifier | undefined {
  const timing = tag && TIMINGS[tag];
  if (timing) return { timing };
  if (tag !== 'gradeBefore' && tag !== 'gradeAfter' && tag !== 'choice') return undefined;
  // The last, since "A grade of C" starts with what looks like one.
  const grade = tokens.findLast(isGrade)?.text;
  const percent = tokens.findIndex((token) => token.word === '%');
  const minGrade = percent > 0 ? `${tokens[percent - 1]?.text ?? ''}%` : grade;
  return minGrade === undefined ? undefined : { minGrade };
}

export function standsBefore(tag: ListTag | undefined): boolean {
  return tag === 'gradeBefore' || tag === 'eitherTimeBefore' || tag === 'sameTimeBefore' || tag === 'choice';
}

/** "Each with a grade of C", "with grades of C": the words speak of every course before them. */
function isPlural({ tokens }: Mark<ListTag>): boolean {
  return tokens.some((token) => /^(?:each|both|all|grades|either)$/.test(token.word));
}

export function qualified(node: Requisite, { minGrade, timing }: Qualifier): Requisite {
  const changed = mapLeaves(node, (leaf) => {
    if (!('course' in leaf)) return leaf;
    const [grade, time] = [leaf.minGrade ?? minGrade, timing ?? leaf.timing];
    return {
      course: leaf.course,
      ...(time && time !== 'unsure' && { timing: time }),
      ...(grade && { minGrade: grade }),
    };
  });
  return changed ?? node;
}

/** Lets a qualifier that follows its course reach back: surely to one course, or to all if it is plural. */
export function qualifyBack(elements: Element[], mark: Mark<ListTag>, qualifier: Qualifier): void {
  let reach: Qualifier | undefined = qualifier;
  for (let at = elements.length - 1, element = elements[at]; element && reach; element = elements[--at]) {
    if (element.type === 'item') elements[at] = { type: 'item', node: qualified(element.node, reach) };
    else if (element.type === ';') break;
    else if (element.type !== 'or' && !isPlural(mark) && elements.slice(at).some((later) => later.type === 'item')) {
      reach = qualifier.timing ? { timing: 'unsure' } : undefined;
    }
  }
}
