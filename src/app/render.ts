import type { Report } from '../domain/report.ts';
import { reportAsJson } from '../report/json.ts';
import { reportAsText, type TextOptions } from '../report/text.ts';

export const REPORT_FORMATS = ['text', 'json'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** The report in pieces, to be written one after another. */
export function renderReport(report: Report, format: ReportFormat, options?: TextOptions): Iterable<string> {
  return format === 'json' ? reportAsJson(report) : reportAsText(report, options);
}
