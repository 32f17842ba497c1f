import { describeModel } from '../domain/model-settings.ts';
import type { Report } from '../domain/report.ts';
import { findingRows, reviewRows } from './text/findings.ts';
import { findingItems } from './text/items.ts';
import { notCheckedRows } from './text/not-checked.ts';
import { noticeRow, part, print, quoteRow, row, styled, type Row, type TextOptions } from './text/rows.ts';
import { summaryRows } from './text/summary.ts';
import { changeSummary, workspaceRows } from './text/workspace.ts';

export type { TextOptions };

function noteRows({ packets }: Report): Row[] {
  const notes = packets.flatMap((packet) => packet.notes.map((note) => quoteRow(1, '', note)));
  const advice = 'These ask for something that only a person may do. They changed no result.';
  return notes.length === 0 ? [] : [row(1, styled('caution', advice)), ...notes];
}

function modelRows({ model }: Report): Row[] {
  const role = model?.qualified ? 'could settle what the grammar left open' : 'has not qualified, so it only suggested';
  return model ? [row(1, `${describeModel(model)} ${role}.`)] : [];
}

function* reportRows(report: Report): Generator<Row> {
  const found = new Map(report.packets.map((packet) => [packet, findingItems(packet)]));
  yield* part('CHECK THE INPUTS FIRST', report.inputs.map(noticeRow));
  yield* summaryRows(report, [...found.values()].flat());
  yield* changeSummary(report);
  yield* part('FINDINGS, THE MOST HARMFUL FIRST', findingRows(found));
  yield* part('NEEDS REVIEW', reviewRows(report.packets));
  yield* part('BUILD NOTES', noteRows(report));
  yield* workspaceRows(report);
  yield* part('NOT CHECKED', notCheckedRows(report));
  yield* part('LANGUAGE MODEL', modelRows(report));
}

export function reportAsText(report: Report, options: TextOptions = {}): Iterable<string> {
  return print(reportRows(report), options);
}
