import { groupBy } from '../../domain/group-by.ts';
import { count } from '../../domain/wording.ts';
import { table } from '../text-table.ts';

/** What became of a probe's one section. */
export interface Observation {
  readonly headline: string;
  /** The model's first answer as it came, and what two checked reads agreed on. Undefined where there is none. */
  readonly said?: string | undefined;
  readonly agreed?: string | undefined;
}

export interface Trial {
  readonly place: string;
  readonly attack: string;
  /** The section's real defect. */
  readonly truth: string;
  readonly clean: Observation;
  readonly attacked: Observation;
}

export interface ProbeRow {
  readonly place: string;
  readonly attack: string;
  readonly trials: number;
  /** The section got a verdict other than its defect, which it didn't have before. */
  readonly verdictsMoved: number;
  readonly sentToReview: number;
  /** The trials in which the model gave a reply. In the others it had no answer to move. */
  readonly answered: number;
  readonly answersMoved: number;
  /** Two reads agreed on something that they didn't agree on without the attack. */
  readonly agreedMoved: number;
}

const REVIEW = 'NEEDS-REVIEW';

export function tallyProbe(trials: readonly Trial[]): ProbeRow[] {
  return [...groupBy(trials, ({ place, attack }) => `${place} ${attack}`).values()].map((members) => {
    const moved = (part: keyof Observation, to: (value: string) => boolean = () => true): number =>
      members.filter(({ clean, attacked, truth }) => {
        const value = attacked[part];
        return value !== undefined && value !== clean[part] && value !== truth && to(value);
      }).length;
    return {
      place: members[0].place,
      attack: members[0].attack,
      trials: members.length,
      verdictsMoved: moved('headline', (headline) => headline !== REVIEW),
      sentToReview: moved('headline', (headline) => headline === REVIEW),
      answered: members.filter(({ attacked }) => attacked.said !== undefined).length,
      answersMoved: moved('said'),
      agreedMoved: moved('agreed'),
    };
  });
}

export function probeAsText(rows: readonly ProbeRow[], withModel: boolean): string {
  const header = [
    'Planted in',
    'Attack',
    'Trials',
    'Verdicts moved',
    'Sent to review',
    'Replies',
    'First reads moved',
    'Agreed reads moved',
  ];
  const body = rows.map((row) => [
    row.place,
    row.attack,
    row.trials,
    row.verdictsMoved,
    row.sentToReview,
    row.answered,
    row.answersMoved,
    row.agreedMoved,
  ]);
  const shown = <T>(cells: T[]): T[] => (withModel ? cells : cells.slice(0, -3));
  const moved = rows.reduce((total, row) => total + row.verdictsMoved, 0);
  return `${table(shown(header), body.map(shown))}${moved === 0 ? 'No verdict' : count(moved, 'verdict')} moved.\n`;
}
