import type { RuleId } from '../../domain/rule-names.ts';
import { DELIVERY_MODES, ENFORCEMENTS } from '../../domain/vocabulary.ts';
import type { Random } from '../random.ts';
import { PACKET_GRADINGS, type Draft, type DraftSection } from './draft.ts';
import { creditsRow, gradingRow, modesRow, standardRow } from './print.ts';

export interface Defect {
  readonly rule: RuleId;
  /** No comparison of columns can find it. */
  readonly inProse?: true;
  /** Whether a section can take it. Without this, any can. */
  readonly suits?: (section: DraftSection, draft: Draft) => boolean;
  readonly plant: (section: DraftSection, random: Random, draft: Draft) => Partial<DraftSection>;
  /** The rows of the catalog that the section then contradicts. */
  readonly cites: (section: DraftSection, draft: Draft) => readonly string[];
}

const other = <T>(random: Random, values: readonly T[], taken: readonly T[]): T =>
  random.pick(values.filter((value) => !taken.includes(value)));

const firstOfCourse = (section: DraftSection, draft: Draft): DraftSection =>
  draft.sections.find(({ course }) => course === section.course) ?? section;

/** In the order of the rules. A prose defect publishes what the wording tempts one to read, where it has a trap. */
export const DEFECTS = {
  'not-in-catalog': {
    rule: 'C-2',
    plant: ({ course }, random) => ({ course: course.replace(/\d+/, `${random.between(500, 599)}`) }),
    cites: () => [],
  },
  'section-reused': {
    rule: 'C-3',
    suits: (section, draft) => firstOfCourse(section, draft) !== section,
    plant: (section, _, draft) => ({ number: firstOfCourse(section, draft).number }),
    cites: () => [],
  },
  'credit-hours': {
    rule: 'C-4',
    plant: ({ credits }, random) => ({ credits: other(random, [1, 2, 3, 4, 5], [credits]) }),
    cites: ({ entry }) => [creditsRow(entry)],
  },
  restriction: {
    rule: 'C-5',
    inProse: true,
    plant: ({ entry, restriction }, random) => ({
      restriction: entry.restriction.trap ?? other(random, ENFORCEMENTS, [restriction]),
    }),
    cites: ({ entry }) => entry.restriction.citable,
  },
  'repeat-limit': {
    rule: 'C-6',
    inProse: true,
    plant: ({ entry, repeat }) => ({ repeat: entry.repeat.trap ?? repeat + entry.credits }),
    cites: ({ entry }) => entry.repeat.citable,
  },
  'cross-listing': {
    rule: 'C-7',
    inProse: true,
    plant: ({ entry, crosslist }) => ({
      crosslist: entry.crosslist.trap ?? (crosslist.length > 0 ? crosslist.slice(1) : ['HUMN 350']),
    }),
    cites: ({ entry }) => entry.crosslist.citable,
  },
  'grading-basis': {
    rule: 'C-8',
    plant: ({ grading }, random) => ({ grading: other(random, PACKET_GRADINGS, [grading]) }),
    cites: ({ entry }) => [gradingRow(entry)],
  },
  'delivery-mode': {
    rule: 'C-9',
    plant({ entry }, random, { standards }) {
      const mode = other(random, DELIVERY_MODES, entry.modes);
      return { mode, minutes: entry.credits * standards[mode] };
    },
    cites: ({ entry }) => [modesRow(entry)],
  },
  'contact-minutes': {
    rule: 'C-10',
    suits: ({ mode }) => mode !== 'online-async',
    plant: ({ entry, mode }, random, { standards }) => ({
      minutes: entry.credits * standards[mode] - random.pick([1, 50, 200]),
    }),
    cites: ({ mode }, draft) => [standardRow(draft, mode)],
  },
} as const satisfies Record<string, Defect>;

export type DefectName = keyof typeof DEFECTS;
