import type { AvailabilityReader } from '../domain/availability.ts';
import type { Catalog } from '../domain/catalog.ts';
import { subjectOf } from '../domain/course-code.ts';
import { groupBy } from '../domain/group-by.ts';
import type { Packet } from '../domain/packet.ts';
import type { Policy } from '../domain/policy.ts';
import type { ReadingsOf } from '../domain/readings.ts';
import type { NotChecked, PacketReport, Report } from '../domain/report.ts';
import { RULE_NAMES } from '../domain/rule-names.ts';
import type { Schedule, Section } from '../domain/schedule.ts';
import { summarise } from '../domain/verdict.ts';
import { checkSection, unreadableLine } from './check-section.ts';
import { createContext } from './context.ts';
import { courseFindings } from './further/index.ts';
import { inputNotices } from './inputs/index.ts';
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
    const context = createContext({ entries, term, sections, standards, policy, readingsOf });
    const lines = sections.map((section, index) => checkSection(section, index + 1, rules, context));
    return { id, department, term, ...summarise(lines), notes, course_findings: [], lines };
  });
  return { format: 1, policy: policy.extends, inputs: [], not_checked, packets: reports };
}

/** One packet for each term and department. */
export function checkExport(
  catalog: Catalog,
  schedule: Schedule,
  policy: Policy,
  readingsOf: ReadingsOf,
  availability?: AvailabilityReader,
): Report {
  const { rules, not_checked } = runnableRules(schedule.sections);
  const departments = new Map(
    Object.entries(policy.departments).flatMap(([name, subjects]) => subjects.map((subject) => [subject, name])),
  );
  const packets: PacketReport[] = [];
  for (const [term, rows] of groupBy([...schedule.sections, ...schedule.unreadable], (row) => row.term || null)) {
    const sections = rows.filter((row) => 'course' in row);
    const context = createContext({ entries: catalog.entries, term, sections, policy, readingsOf, availability });
    const byDepartment = groupBy(rows, (row) => {
      const subject = 'course' in row ? subjectOf(row.course) : row.subject || 'Unreadable rows';
      return departments.get(subject) ?? subject;
    });
    const found = courseFindings(context).flatMap((outcome) => {
      const { finding, level } = RULE_NAMES[outcome.rule];
      const severity = policy.rules[outcome.rule] ?? level;
      return severity === 'off' ? [] : [{ finding, severity, ...outcome }];
    });
    const unscheduled = groupBy(found, ({ course }) => departments.get(subjectOf(course)) ?? subjectOf(course));
    for (const [department, members] of byDepartment) {
      const course_findings = unscheduled.get(department) ?? [];
      const lines = members.map((row, index) =>
        'course' in row ? checkSection(row, index + 1, rules, context) : unreadableLine(row, index + 1),
      );
      const id = term === null ? department : `${term} ${department}`;
      packets.push({ id, department, term, ...summarise(lines, course_findings), notes: [], course_findings, lines });
    }
  }
  const inputs = [...catalog.notices, ...schedule.notices, ...inputNotices(catalog, schedule, policy)];
  return { format: 1, policy: policy.extends, inputs, not_checked, packets };
}
