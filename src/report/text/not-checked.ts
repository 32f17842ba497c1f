import { groupBy } from '../../domain/group-by.ts';
import type { NotChecked, Report } from '../../domain/report.ts';
import { RULE_IDS, RULE_NAMES } from '../../domain/rule-names.ts';
import { count, firstFew } from '../../domain/wording.ts';
import { row, styled, type Row } from './rows.ts';

const COURSES_NAMED = 5;

/** By rule: first the reasons that hold for the whole run, then those of some sections, the commonest first. */
export function* notCheckedRows({ not_checked, packets }: Report): Generator<Row> {
  const skipped = new Map<NotChecked['rule'], { reason: string; course: string }[]>();
  for (const { course, not_checked: skips } of packets.flatMap((packet) => packet.lines)) {
    for (const { rule, reason } of skips) {
      const list = skipped.get(rule) ?? [];
      list.push({ reason, course: course ?? '' });
      skipped.set(rule, list);
    }
  }
  for (const rule of [null, ...RULE_IDS]) {
    const general = not_checked.filter((skip) => skip.rule === rule);
    const reasons = [...groupBy(skipped.get(rule) ?? [], ({ reason }) => reason)];
    if (general.length + reasons.length === 0) continue;
    yield row(1, styled('strong', rule === null ? 'Every rule' : `${RULE_NAMES[rule].finding} (${rule})`));
    for (const { reason } of general) yield row(2, `whole run: ${reason}`);
    for (const [reason, same] of reasons.sort((a, b) => b[1].length - a[1].length)) {
      const courses = firstFew([...new Set(same.map(({ course }) => course))], COURSES_NAMED);
      yield row(2, `${count(same.length, 'section')}: ${reason}`, styled('quiet', `(${courses})`));
    }
  }
}
