import type { KeyLine, PacketKey } from './packets/key.ts';

// Works a key out again from the printed packet. It shares no code with the generator, the importer or the rules,
// so a mistake in one of them can't vouch for itself. From the key it takes only what each entry's prose means.

const MEANING_OF_CODE: Readonly<Record<string, string>> = {
  LETTER: 'Standard letter',
  PASSFAIL: 'Pass/fail',
  SATIS: 'Satisfactory/unsatisfactory',
  'IN-PERSON': 'In-person',
  HYBRID: 'Hybrid',
  'ONLINE-SYNC': 'Online (synchronous)',
  'ONLINE-ASYNC': 'Online (asynchronous)',
  NONE: 'none',
  ADVISORY: 'advisory',
  HARD: 'hard',
  'HARD-CONSENT': 'hard-with-consent',
  COREQ: 'corequisite',
};

type Verdict = Pick<KeyLine, 'finding' | 'basis' | 'prose_only'>;

const squeeze = (text: string): string => text.trim().replace(/\s+/g, ' ');
const asSet = (codes: readonly string[]): string =>
  codes
    .map((code) => code.replaceAll(' ', ''))
    .sort()
    .join();

function panel(rows: readonly string[], heading: string, next: string): string[] {
  return rows.slice(rows.indexOf(heading) + 1, rows.indexOf(next));
}

function valueIn(rows: readonly string[], label: string): string {
  return rows.find((row) => row.startsWith(`${label} `))?.slice(label.length + 1) ?? '';
}

function verdictOn(row: string, earlier: readonly string[], rows: readonly string[], prose: KeyLine): Verdict {
  const [, , subject, number, , credits, grading, mode, restriction, repeat, partners = '', minutes] = row.split(' ');
  const catalog = panel(rows, 'CATALOG ENTRIES', 'PUBLISHED SECTIONS');
  const start = catalog.findIndex(
    (heading, at) =>
      heading.startsWith([subject, number, ''].join(' ')) && catalog[at + 1]?.startsWith('Credit hours '),
  );
  if (start < 0) return { finding: 'COURSE-NOT-IN-CATALOG', basis: 'catalog-of-record', prose_only: false };

  const entry = catalog.slice(start + 1);
  const meaning = (code = ''): string => MEANING_OF_CODE[code] ?? code;
  const identity = (text: string): string => text.split(' ').slice(2, 5).join(' ');
  const hours = Number(valueIn(entry, 'Credit hours'));
  const standard = parseInt(valueIn(panel(rows, 'CONTACT-MINUTE STANDARD', 'CATALOG ENTRIES'), meaning(mode)));
  const published = asSet(partners === '-' ? [] : partners.split('+'));
  const checks: [finding: string, basis: string, where: 'column' | 'prose', agrees: boolean][] = [
    ['SECTION-NUMBER-REUSED', 'section-identity', 'column', !earlier.map(identity).includes(identity(row))],
    ['CREDIT-HOURS-WRONG', 'credit-hours', 'column', Number(credits) === hours],
    [
      'PREREQUISITE-NOT-AS-CATALOGED',
      'registration-restriction',
      'prose',
      meaning(restriction) === prose.catalog_enforcement,
    ],
    ['REPEAT-LIMIT-WRONG', 'repeatability', 'prose', Number(repeat) === prose.catalog_repeat_limit_credits],
    ['CROSS-LISTING-NOT-CATALOGED', 'cross-listing', 'prose', published === asSet(prose.catalog_crosslist ?? [])],
    ['GRADING-BASIS-WRONG', 'grading-basis', 'column', meaning(grading) === valueIn(entry, 'Grading basis')],
    [
      'DELIVERY-MODE-NOT-APPROVED',
      'delivery-mode',
      'column',
      valueIn(entry, 'Approved modes').split(', ').includes(meaning(mode)),
    ],
    [
      'CONTACT-MINUTES-SHORT',
      'contact-minutes',
      'column',
      mode === 'ONLINE-ASYNC' || Number(minutes) >= hours * standard,
    ],
  ];
  const breaches = checks.filter(([, , , agrees]) => !agrees);
  const [finding, basis] = breaches[0] ?? ['SUPPORTED', 'none'];
  return { finding, basis, prose_only: breaches.length > 0 && breaches.every(([, , where]) => where === 'prose') };
}

/** Where the key differs from what the packet's text gives. Empty for a sound key. */
export function faultsInKey(text: string, key: PacketKey): string[] {
  const rows = text.split('\n').map(squeeze).filter(Boolean);
  const sections = panel(rows, 'PUBLISHED SECTIONS', 'SCHEDULE BUILD NOTES').slice(1);
  if (sections.length !== key.lines.length) {
    return [`${key.id}: the packet has ${sections.length} sections, and the key ${key.lines.length}`];
  }
  const faults: string[] = [];
  const held: number[] = [];
  const expect = (what: string, inKey: unknown, derived: unknown): void => {
    const [said, found] = [JSON.stringify(inKey), JSON.stringify(derived)];
    if (said !== found) faults.push(`${key.id} ${what}: the key has ${said}, and the packet gives ${found}`);
  };
  for (const line of key.lines) {
    const { section } = line;
    const derived = verdictOn(sections[section - 1] ?? '', sections.slice(0, section - 1), rows, line);
    if (derived.finding !== 'SUPPORTED') held.push(section);
    for (const part of ['finding', 'basis', 'prose_only'] as const)
      expect(`row ${section} ${part}`, line[part], derived[part]);
    const printed = line.citations.filter((citation) => rows.includes(squeeze(citation)));
    expect(`row ${section} citations`, line.citations, printed);
  }
  expect('hold_sections', key.hold_sections, held);
  expect('recommendation', key.recommendation, held.length > 0 ? 'HOLD' : 'PUBLISH');
  return faults;
}
