import { groupBy } from '../../domain/group-by.ts';
import type { LintFinding, LintReport } from '../../domain/lint.ts';
import { count, firstFew, formatNumber } from '../../domain/wording.ts';
import { GAP, noticeRow, part, print, quoteRow, row, styled, table, type Row, type TextOptions } from './rows.ts';
import { severityCell } from './summary.ts';

const COURSES_NAMED = 10;

function findingRows({ course, title, message, evidence }: LintFinding): Row[] {
  return [
    GAP,
    row(1, styled('strong', course), title),
    row(2, message),
    ...evidence.map((each) => quoteRow(2, '', each)),
  ];
}

function* lintRows({ entries, inputs, findings, not_checked }: LintReport): Generator<Row> {
  const kinds = [...groupBy(findings, ({ severity, finding }) => `${severity} ${finding}`).values()];
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const totals = `${count(errors, 'error')} and ${count(findings.length - errors, 'warning')}`;
  yield* part('CHECK THE INPUTS FIRST', inputs.map(noticeRow));
  yield GAP;
  yield row(0, styled(errors > 0 ? 'bad' : 'good', `${totals} in ${count(entries, 'entry', 'entries')}`));
  const body = kinds.map((same) => [severityCell(same[0].severity), same[0].finding, formatNumber(same.length)]);
  if (kinds.length > 0) yield* [GAP, ...table(['Level', 'Finding', 'Count'], body, 2)];
  for (const same of kinds) yield* part(`${same[0].finding} (${same[0].severity})`, same.flatMap(findingRows));
  const skipped = [...new Set(not_checked.map(({ course }) => course))];
  const unread = `${count(skipped.length, 'entry has', 'entries have')} requisites or partners that could not be read with certainty`;
  yield* part(
    'NOT CHECKED',
    skipped.length === 0 ? [] : [row(1, unread, styled('quiet', `(${firstFew(skipped, COURSES_NAMED)})`))],
  );
}

export function lintAsText(report: LintReport, options: TextOptions = {}): Iterable<string> {
  return print(lintRows(report), options);
}
