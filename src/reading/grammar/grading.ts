import type { Reading } from '../../domain/readings.ts';
import { GRADING_BASES, type GradingBasis } from '../../domain/vocabulary.ts';
import { ofKind, open, read, type Claim, type Context, type Doubt, type Parsed } from './claim.ts';
import { clausesOf } from './text/clauses.ts';
import { hasTag, tokensOf, vocabulary } from './text/phrases.ts';
import { strangeWords } from './text/plain-words.ts';

export type GradingClaim = Claim<{ readonly kind: 'bases'; readonly bases: readonly GradingBasis[] } | Doubt>;

const OR = '[/|or|and]';

const markGrading = vocabulary({
  letter: ['[standard] letter | a f | a / f'],
  'pass-fail': [
    `pass ${OR} (fail|no pass|not pass|no credit|d / fail) | p / (f|np|nc) | passed ${OR} not passed | credit ${OR} no credit | (credits|c) / (nc|ncr|d / f)`,
  ],
  satisfactory: [`satisfactory ${OR} (unsatisfactory|no credit|not satisfactory) | s / (u|n|nc) | s n`],
  audit: ['audit'],
  only: ['only | must | mandatory | approved for | graded | grading | exclusively'],
  /** The basis is a student's choice or binds only some, so the sentence does not give all the bases. */
  partial: [
    'may | can | option | optional | not | no | major~ | minor~ | if | graduate~ | undergraduate~ | eligible | elect~ | choose | count~ | nonmajors',
  ],
  neutral: ['basis | scale | mark~ | assign~ | award~ | report~ | evaluate~'],
});

/** The grading bases that a statement allows, where it gives them all. */
export function readGrading({ tokens, label, sentence }: Parsed): GradingClaim[] {
  return clausesOf(tokens, { isRemark: () => true }).flatMap((clause): GradingClaim | [] => {
    const marks = markGrading(clause.tokens);
    const bases = GRADING_BASES.filter((basis) => hasTag(marks, basis));
    const rest = tokensOf(marks.filter((mark) => mark.tag === undefined));
    const isBare =
      rest.length <= bases.length && bases.some((basis) => basis === 'pass-fail' || basis === 'satisfactory');
    if (bases.length === 0 || hasTag(marks, 'partial') || !(label === 'grading' || hasTag(marks, 'only') || isBare))
      return [];
    if (strangeWords(marks).length === 0) return { kind: 'bases', bases, construction: 'grading-basis', sentence };
    const saysOnly = clause.tokens.some((token) => token.word === 'only');
    return saysOnly || label === 'grading'
      ? { kind: 'doubt', reason: 'the basis may hold only at times', construction: 'unread', sentence }
      : [];
  });
}

export function settleGrading(claims: readonly GradingClaim[], context: Context): Reading<readonly GradingBasis[]> {
  const [doubt] = ofKind(claims, 'doubt');
  if (doubt) return open(context, doubt.reason, [doubt]);
  const stated = ofKind(claims, 'bases');
  if (new Set(stated.map((claim) => claim.bases.join())).size > 1)
    return open(context, 'it gives two different bases', stated);
  return read(context, stated[0]?.bases ?? [], stated);
}
