import { basename } from 'node:path';
import { READING_FIELDS } from '../../domain/readings.ts';
import { formatPosition } from '../../domain/source.ts';
import { count } from '../../domain/wording.ts';
import { share, type Share } from '../statistics.ts';
import { fraction, oneLine, percent, table, withInterval } from '../text-table.ts';
import type { Audit } from './audit.ts';
import type { ConstructionVerdict } from './constructions.ts';
import type { WorkItem } from './worklist.ts';

const AUDIT_PARTS = ['coverage', 'constructions', 'shapes', 'reasons', 'words'] as const;
export type AuditPart = (typeof AUDIT_PARTS)[number];

function total(shares: readonly (Share | undefined)[]): Share {
  const sum = (key: 'count' | 'of'): number => shares.reduce((so, one) => so + (one?.[key] ?? 0), 0);
  return share(sum('count'), sum('of'));
}

function coverageAsText({ coverage }: Audit): string {
  const fields = READING_FIELDS.filter((field) => coverage[0]?.fields[field]);
  const rowOf = (name: string, members: Audit['coverage']) => {
    const open = total(members.map((member) => member.open));
    const byField = fields.map((field) => percent(total(members.map((member) => member.fields[field]))));
    return [name, open.of, percent(open), ...byField];
  };
  const rows = coverage.map((one) => rowOf(one.catalog, [one]));
  if (rows.length > 1) rows.push(rowOf('All', coverage));
  return `Entries with a reading left open\n${table(['Catalog', 'Entries', 'any', ...fields], rows)}`;
}

function constructionsAsText({ constructions }: Audit): string {
  if (constructions.length === 0) return 'No construction decided a reading.\n';
  if (constructions.every(({ wrong }) => wrong.of === 0)) {
    const rows = constructions.map(({ construction, decides }) => [construction, decides]);
    return `${table(['Construction', 'Decides'], rows)}With --labels, each also gets its share wrong and a verdict.\n`;
  }
  const named = (wanted: ConstructionVerdict): string =>
    JSON.stringify(constructions.filter(({ verdict }) => verdict === wanted).map(({ construction }) => construction));
  const policy = `model:\n  confirm: ${named('have the model confirm')}\n  handOver: ${named('hand to the model')}\n`;
  const records = table(
    ['Construction', 'Decides', 'Wrong', 'of labelled', 'Verdict'],
    constructions.map(({ construction, decides, wrong, verdict, why }) => [
      construction,
      decides,
      fraction(wrong),
      withInterval(wrong),
      `${verdict}: ${why}`,
    ]),
  );
  return `${records}\nTo act on these verdicts with a qualified model, put this in the policy:\n${policy}`;
}

function worklistAsText(title: string, items: readonly WorkItem[]): string {
  const lines = items.flatMap(({ name, entries, catalogs, fields, example }) => [
    `${`${entries}`.padStart(6)}  ${oneLine(name)}  [${fields.join(', ')}; ${count(catalogs, 'catalog')}]`,
    `        ${oneLine(`${formatPosition({ ...example, file: basename(example.file) })}: ${example.quote}`)}`,
  ]);
  return [`${title}${items.length > 0 ? '' : ': none'}`, ...lines, ''].join('\n');
}

const PRINTERS: Readonly<Record<AuditPart, (audit: Audit) => string>> = {
  coverage: coverageAsText,
  constructions: constructionsAsText,
  shapes: ({ shapes }) => worklistAsText('Open entries, by the shape of the sentence', shapes),
  reasons: ({ reasons }) => worklistAsText('Open entries, by the reason given', reasons),
  words: ({ words }) => worklistAsText('Open entries, by a word that is seldom in a resolved sentence', words),
};

export function auditAsText(audit: Audit, parts: readonly AuditPart[] = AUDIT_PARTS): string {
  return parts.map((part) => PRINTERS[part](audit)).join('\n');
}
