import { groupBy } from '../domain/group-by.ts';
import type { Report } from '../domain/report.ts';
import { formatPosition, type Evidence } from '../domain/source.ts';
import { recommendationOf } from '../domain/verdict.ts';
import { count } from '../domain/wording.ts';

const quoted = (side: string, evidence: Evidence | null | undefined): string =>
  evidence ? `    ${side} ${formatPosition(evidence)}: ${evidence.quote}\n` : '';

export function* reportAsText(report: Report): Generator<string> {
  yield `${recommendationOf(report)}: ${count(report.packets.length, 'packet')}\n`;
  for (const packet of report.packets) {
    yield `\n${packet.id}  ${packet.recommendation}  ${packet.why}\n`;
    const items = packet.lines.flatMap((line) => [...line.findings, ...line.reviews].map((item) => ({ line, item })));
    for (const same of groupBy(items, ({ line, item }) => `${line.course ?? ''} ${item.message}`).values()) {
      const { line, item } = same[0];
      yield `  ${line.course ?? ''} (${count(same.length, 'section')}): ${item.message}\n`;
      yield quoted('catalog ', item.catalog) + quoted('schedule', item.schedule);
    }
  }
}
