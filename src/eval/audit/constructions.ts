import { constructionsOf } from '../../domain/constructions.ts';
import { groupBy } from '../../domain/group-by.ts';
import type { Judged } from '../prose/answers.ts';
import { shareOf, type Share } from '../statistics.ts';

export type ConstructionVerdict = 'keep' | 'have the model confirm' | 'hand to the model';

export interface ConstructionRecord {
  readonly construction: string;
  /** Resolved readings that it had a part in, labelled or not. */
  readonly decides: number;
  /** Of those that have a label. */
  readonly wrong: Share;
  readonly verdict: ConstructionVerdict;
  readonly why: string;
}

const TOLERATED = 0.01;
/** The top of the interval must be below this, which takes 35 labels without a fault. */
const RULED_OUT = 0.1;

export function verdictOn(wrong: Share): Pick<ConstructionRecord, 'verdict' | 'why'> {
  // A single miss may be a wrong label.
  if (wrong.count > 1 && wrong.low > 2 * TOLERATED) return { verdict: 'hand to the model', why: 'shown to be unsafe' };
  if (wrong.count > TOLERATED * wrong.of) return { verdict: 'have the model confirm', why: 'wrong too often so far' };
  if (wrong.high > RULED_OUT) return { verdict: 'have the model confirm', why: 'too few labels' };
  return { verdict: 'keep', why: 'shown to be safe' };
}

/** Those that are wrong most often come first, then those that decide most. */
export function auditConstructions(
  decisions: ReadonlyMap<string, number>,
  results: readonly Judged[],
): ConstructionRecord[] {
  const uses = results
    .filter(({ verdict }) => verdict !== 'open')
    .flatMap(({ field, answer, verdict }) =>
      constructionsOf(field, answer.constructions).map((name) => ({ name, verdict })),
    );
  const labelled = groupBy(uses, ({ name }) => name);
  return [...decisions]
    .map(([construction, decides]) => {
      const wrong = shareOf(labelled.get(construction) ?? [], ({ verdict }) => verdict === 'wrong');
      return { construction, decides, wrong, ...verdictOn(wrong) };
    })
    .sort((a, b) => b.wrong.count - a.wrong.count || b.decides - a.decides);
}
