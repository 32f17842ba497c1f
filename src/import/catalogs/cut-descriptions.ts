import type { Entry } from '../../domain/catalog.ts';
import type { InputNotice } from '../../domain/imported.ts';
import { count, firstFew, formatNumber } from '../../domain/wording.ts';

const SHORTEST_CUT = 80;
const FEWEST_CUT = 3;

/** A search's summary or a narrow database field ends every long description at one length, and the rules come last. */
export function cutDescriptions(entries: readonly Entry[]): InputNotice[] {
  const lengthOf = ({ prose: { pieces } }: Entry): number => (pieces[0]?.start === 0 ? pieces[0].end : 0);
  const longest = entries.reduce((most, entry) => Math.max(most, lengthOf(entry)), 0);
  if (longest < SHORTEST_CUT) return [];
  // One that was cut after a space has lost that too.
  const cut = entries.filter(
    (entry) => lengthOf(entry) >= longest - 1 && !/(?<!\.)[.!?)]$/.test(entry.prose.text.slice(0, lengthOf(entry))),
  );
  if (new Set(cut.map(({ prose }) => prose.text.slice(0, longest - 1))).size < FEWEST_CUT) return [];
  const courses = firstFew(
    cut.map(({ course }) => course),
    3,
  );
  const message = `${count(cut.length, 'description')} stop in mid-sentence at ${formatNumber(longest)} characters: ${courses}. Rules that stood after the cut will seem not to exist. Export the whole descriptions.`;
  return [{ notice: 'DESCRIPTIONS-CUT', message }];
}
