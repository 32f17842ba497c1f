import type { Catalog } from '../domain/catalog.ts';
import { subjectOf } from '../domain/course-code.ts';
import { groupBy } from '../domain/group-by.ts';
import type { Packet } from '../domain/packet.ts';
import type { Policy } from '../domain/policy.ts';
import type { ReadingsOf } from '../domain/readings.ts';
import type { NotChecked, PacketReport, Report } from '../domain/report.ts';
import type { Schedule, Section } from '../domain/schedule.ts';
import { summarise } from '../domain/verdict.ts';
import { checkSection, unreadableLine } from './check-section.ts';
import { createContext } from './context.ts';
import type { Rule } from './rule.ts';
import { RULES } from './rules.ts';

/** Sets aside the rules whose column no section has, so that the reason is given once. */
function runnableRules(sections: readonly Section[]): { rules: Rule[]; not_checked: NotChecked[] } {
  const rules = RULES.filter(({ needs }) => !needs || sections.some(needs.has));
  const not_checked = RULES.flatMap((rule) =>
    rule.needs && !rules.includes(rule)
      ? [{ rule: rule.id, reason: `the schedule has no ${rule.needs.column} column` }]
      : [],
  );
  return { rules, not_checked };
}

/** Each packet's `notes` are passed through, so the caller keeps only those to point out. */
export function checkPackets(packets: readonly Packet[], policy: Policy, readingsOf: ReadingsOf): Report {
  const { rules, not_checked } = runnableRules(packets.flatMap((packet) => packet.sections));
  const reports = packets.map(({ id, department, term, notes, entries, sections, standards }): PacketReport => {
    const context = createContext({ entries, sections, standards, policy, readingsOf });
    const lines = sections.map((section, index) => checkSection(section, index + 1, rules, context));
    return { id, department, term, ...summarise(lines), notes, lines };
  });
  return { format: 1, policy: policy.extends, inputs: [], not_checked, packets: reports };
}

/** One packet for each term and department. */
export function checkExport(catalog: Catalog, schedule: Schedule, policy: Policy, readingsOf: ReadingsOf): Report {
  const { rules, not_checked } = runnableRules(schedule.sections);
  const departments = new Map(
    Object.entries(policy.departments).flatMap(([name, subjects]) => subjects.map((subject) => [subject, name])),
  );
  const packets: PacketReport[] = [];
  for (const [term, rows] of groupBy([...schedule.sections, ...schedule.unreadable], (row) => row.term || null)) {
    const sections = rows.filter((row) => 'course' in row);
    const context = createContext({ entries: catalog.entries, sections, policy, readingsOf });
    const byDepartment = groupBy(rows, (row) => {
      const subject = 'course' in row ? subjectOf(row.course) : row.subject || 'Unreadable rows';
      return departments.get(subject) ?? subject;
    });
    for (const [department, members] of byDepartment) {
      const lines = members.map((row, index) =>
        'course' in row ? checkSection(row, index + 1, rules, context) : unreadableLine(row, index + 1),
      );
      const id = term === null ? department : `${term} ${department}`;
      packets.push({ id, department, term, ...summarise(lines), notes: [], lines });
    }
  }
  return { format: 1, policy: policy.extends, inputs: [...catalog.notices, ...schedule.notices], not_checked, packets };
}
