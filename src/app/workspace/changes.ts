import { groupBy } from '../../domain/group-by.ts';
import { readingInWords, type ReadingField } from '../../domain/readings.ts';
import type { Line } from '../../domain/report.ts';
import type { RuleId } from '../../domain/rule-names.ts';
import type { PastFinding } from '../../domain/workspace-marks.ts';
import { casesOf, sectionName, type Case } from './cases.ts';
import { entryIn, type PacketResult, type StoredEntry } from './results.ts';

export interface Gone {
  readonly fixed: readonly PastFinding[];
  readonly not_rechecked: readonly PastFinding[];
}

function leftUntold({ entry, reviews, not_checked, exempt }: Line, rule: RuleId, cancelled: boolean): boolean {
  if (exempt) return !cancelled;
  if (entry === null && rule !== 'C-2') return true;
  return [...reviews, ...not_checked].some((outcome) => outcome.rule === rule || outcome.rule === null);
}

const RESTS_ON: Partial<Record<RuleId, ReadingField>> = {
  'C-5': 'enforcement',
  'C-5a': 'requisites',
  'C-6': 'repeat',
  'C-7': 'crosslist',
  'C-8': 'grading',
  'F-1': 'requisites',
};

/** The entry's text is the same, and what the rule takes from it is not. */
function isReadOtherwise(rule: RuleId, before: StoredEntry | undefined, now: StoredEntry | undefined): boolean {
  const field = RESTS_ON[rule];
  if (!field || !before || before.id !== now?.id) return false;
  const [was, is] = [before.readings[field], now.readings[field]].map(
    (reading) => reading.state === 'read' && readingInWords(field, reading.value),
  );
  return was !== is;
}

/** The findings of a packet's last run that this one lacks. `skipped` are the rules that didn't run at all. */
export function goneSince(before: PacketResult, now: PacketResult, skipped: ReadonlySet<RuleId | null>): Gone {
  const { id: packet, department, lines } = now.report;
  const [earlier, current] = [before, now].map((result) => new Set(casesOf(result).map(({ id }) => id)));
  const arrived = groupBy(
    casesOf(now).filter(({ id }) => !earlier?.has(id)),
    ({ course }) => course,
  );
  const byCourse = groupBy(lines, (line) => line.course);
  const isCancelled = (line: Line): boolean =>
    now.rows[line.section - 1]?.cells.some(({ label }) => label === 'Status') ?? false;

  function fateOf(past: Case): keyof Gone | 'changed' | 'misread' {
    const { rule } = past.lead;
    const names = new Set(past.lines.map(sectionName));
    const wasIn = (line: Line): boolean => names.has(sectionName(line));
    // Wrong in another way is not fixed. It is listed as new.
    const successors = arrived.get(past.course)?.filter(({ lead }) => lead.rule === rule);
    if (successors?.some((next) => names.size === 0 || next.lines.some(wasIn))) return 'changed';
    const ofCourse = byCourse.get(past.course) ?? [];
    const same = ofCourse.filter(wasIn);
    const mayBeUnreadable = same.length < names.size && byCourse.has(null);
    const untold = (same.length > 0 ? same : ofCourse).some((line) => leftUntold(line, rule, isCancelled(line)));
    if (skipped.has(rule) || mayBeUnreadable || untold) return 'not_rechecked';
    const entry = past.lines[0]?.entry ?? null;
    return isReadOtherwise(rule, entryIn(before, entry), entryIn(now, entry)) ? 'misread' : 'fixed';
  }

  const fates = groupBy(
    casesOf(before).filter(({ id }) => !current?.has(id)),
    fateOf,
  );
  const listed = (fate: keyof Gone): PastFinding[] =>
    (fates.get(fate) ?? []).map(({ course, lines, lead: { rule, finding, message } }) => {
      return { packet, department, course, sections: lines.map(sectionName), rule, finding, message };
    });
  return { fixed: listed('fixed'), not_rechecked: listed('not_rechecked') };
}
