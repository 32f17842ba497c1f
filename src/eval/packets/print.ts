import { DELIVERY_MODES, type DeliveryMode } from '../../domain/vocabulary.ts';
import type { Draft, DraftEntry, DraftSection } from './draft.ts';

const GRADINGS = {
  letter: ['Standard letter', 'LETTER'],
  'pass-fail': ['Pass/fail', 'PASSFAIL'],
  satisfactory: ['Satisfactory/unsatisfactory', 'SATIS'],
} as const;
const MODES = {
  'in-person': 'In-person',
  hybrid: 'Hybrid',
  'online-sync': 'Online (synchronous)',
  'online-async': 'Online (asynchronous)',
};
const RESTRICTIONS = {
  none: 'NONE',
  advisory: 'ADVISORY',
  hard: 'HARD',
  'hard-with-consent': 'HARD-CONSENT',
  corequisite: 'COREQ',
};

export const creditsRow = ({ credits }: DraftEntry): string => `Credit hours    ${credits}`;
export const gradingRow = ({ grading }: DraftEntry): string => `Grading basis   ${GRADINGS[grading][0]}`;
export const modesRow = ({ modes }: DraftEntry): string =>
  `Approved modes  ${modes.map((mode) => MODES[mode]).join(', ')}`;

export function standardRow({ standards }: Draft, mode: DeliveryMode): string {
  return `${MODES[mode].padEnd(23)}${standards[mode]} minutes per credit hour per term`;
}

const WIDTHS = [1, 5, 8, 3, 2, 8, 12, 12, 6, 15, 7];
const inColumns = (cells: readonly (string | number)[]): string =>
  cells.map((cell, index) => `${cell}`.padEnd(WIDTHS[index] ?? 0)).join('  ');

export function sectionRow(section: DraftSection, index: number): string {
  const { course, number, credits, grading, mode, restriction, repeat, crosslist, minutes } = section;
  const partners = crosslist.join('+').replaceAll(' ', '') || '-';
  const codes = [GRADINGS[grading][1], mode.toUpperCase(), RESTRICTIONS[restriction]];
  return inColumns([
    index + 1,
    51001 + index,
    course,
    number,
    credits,
    ...codes,
    repeat,
    partners,
    minutes,
    'As keyed.',
  ]);
}

const under = (heading: string, rows: readonly string[]): string[] => [
  heading,
  ...rows.map((row) => row && `  ${row}`),
];

function entryRows(entry: DraftEntry): string[] {
  return under(`${entry.course}  ${entry.title}`, [
    creditsRow(entry),
    gradingRow(entry),
    modesRow(entry),
    ...under('Registration restrictions', entry.restriction.sentences),
    ...under('Repeatability', entry.repeat.sentences),
    ...under('Cross-listing', entry.crosslist.sentences),
  ]);
}

export function printPacket(draft: Draft): string {
  const columns = '# CRN Course Sec Cr Grading Mode Restriction Repeat Cross-list Minutes Note'.split(' ');
  const panels = [
    ['SCHEDULE CONSISTENCY PACKET'],
    under('PACKET HEADER', [
      `Packet             ${draft.id}`,
      'Institution        Tarnwick University',
      'Term               Spring 2027',
      `Department         ${draft.department}`,
    ]),
    under(
      'CONTACT-MINUTE STANDARD',
      DELIVERY_MODES.map((mode) => standardRow(draft, mode)),
    ),
    under('CATALOG ENTRIES', draft.entries.flatMap((entry) => ['', ...entryRows(entry)]).slice(1)),
    under('PUBLISHED SECTIONS', [inColumns(columns), ...draft.sections.map(sectionRow)]),
    under('SCHEDULE BUILD NOTES', draft.notes),
    under('SIGN-OFF', ['Status             Awaiting review']),
    ['END OF PACKET'],
  ];
  return panels.map((rows) => `${rows.join('\n')}\n`).join('\n');
}
