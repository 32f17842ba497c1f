import { groupBy } from '../../domain/group-by.ts';
import { InputError } from '../../domain/input-error.ts';
import { count, listOf } from '../../domain/wording.ts';
import { pairedTest } from '../statistics.ts';
import { table } from '../text-table.ts';
import { markAsText, type Mark } from './marks.ts';
import { marksOf, type Run } from './run.ts';

/** Lower than the usual 5%, since several measures are tested at once. */
const SIGNIFICANCE = 0.01;
const LONGEST_LIST = 20;

export interface Change {
  readonly measure: string;
  /** An answer that goes from right to open is worse by the first count only; from open to wrong, by the second. */
  readonly counts: 'right' | 'wrong';
  readonly before: number;
  readonly after: number;
  readonly better: number;
  readonly worse: number;
  /** McNemar's exact test, two-sided. */
  readonly p: number;
  readonly regressed: boolean;
}

export interface Comparison {
  /** Which of grammar, policy and prompt differ. */
  readonly differs: readonly string[];
  readonly changes: readonly Change[];
  readonly worsened: readonly Mark[];
  readonly regressed: boolean;
}

interface Pair {
  readonly before: Mark;
  readonly after: Mark;
}

const RANK = { wrong: 0, open: 1, right: 2 };

function changeIn(measure: string, pairs: readonly Pair[], counts: Change['counts'], exact: boolean): Change {
  const [was, is] = [(pair: Pair) => pair.before.verdict === counts, (pair: Pair) => pair.after.verdict === counts];
  const [gained, lost] = [
    pairs.filter((pair) => is(pair) && !was(pair)),
    pairs.filter((pair) => was(pair) && !is(pair)),
  ];
  const [better, worse] = counts === 'right' ? [gained.length, lost.length] : [lost.length, gained.length];
  const { twoSided, worsening } = pairedTest(better, worse);
  const regressed = worsening < SIGNIFICANCE || (exact && counts === 'wrong' && worse > better);
  const [before, after] = [pairs.filter(was).length, pairs.filter(is).length];
  return { measure, counts, before, after, better, worse, p: twoSided, regressed };
}

export function compareRuns(first: Run, second: Run): Comparison {
  if (first.kind !== second.kind) throw new InputError(`one run is of ${first.kind} and the other of ${second.kind}`);
  if (first.hashes.data !== second.hashes.data) {
    throw new InputError('the two runs are on different data, so they cannot be compared; run both on the same');
  }
  if (first.hashes.labels !== second.hashes.labels) {
    throw new InputError('the two runs have different labels; give the older one the new labels with "eval rescore"');
  }
  const nameOf = ({ measure, id }: Mark): string => `${measure} ${id}`;
  const earlier = new Map(marksOf(first).map((mark) => [nameOf(mark), mark]));
  const pairs = marksOf(second).map((after) => {
    const before = earlier.get(nameOf(after));
    if (!before) throw new InputError(`the first run has no answer for ${after.id}; it was changed after it was saved`);
    return { before, after };
  });
  // Without a model nothing varies from run to run, so even one more wrong answer is real.
  const exact = first.hashes.prompt === null && second.hashes.prompt === null;
  const changes = [...groupBy(pairs, ({ after }) => after.measure)].flatMap(([measure, members]) =>
    (['right', 'wrong'] as const).map((counts) => changeIn(measure, members, counts, exact)),
  );
  return {
    differs: (['grammar', 'policy', 'prompt'] as const).filter((part) => first.hashes[part] !== second.hashes[part]),
    changes,
    worsened: pairs.filter(({ before, after }) => RANK[after.verdict] < RANK[before.verdict]).map(({ after }) => after),
    regressed: changes.some(({ regressed }) => regressed),
  };
}

export function comparisonAsText({ differs, changes, worsened, regressed }: Comparison): string {
  const rows = changes.map((change) => {
    const { measure, counts, before, after, better, worse, p } = change;
    const chance = p < 0.001 ? '<0.001' : p.toFixed(3);
    return [`${measure} ${counts}`, before, after, better, worse, chance, change.regressed ? 'regressed' : ''];
  });
  const more = worsened.length - LONGEST_LIST;
  return [
    `The runs differ in ${listOf(differs) || 'none of grammar, policy and prompt'}.\n`,
    table(['', 'Before', 'After', 'Better', 'Worse', 'p', ''], rows),
    ...worsened.slice(0, LONGEST_LIST).map((mark) => `now ${markAsText(mark)}`),
    more > 0 ? `and ${count(more, 'more answer')} that got worse\n` : '',
    regressed ? 'This is a regression.\n' : 'There is no regression.\n',
  ].join('');
}
