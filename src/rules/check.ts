import type { AvailabilityReader } from '../domain/availability.ts';
import type { Catalog } from '../domain/catalog.ts';
import { subjectOf } from '../domain/course-code.ts';
import { groupBy } from '../domain/group-by.ts';
import { isPartial } from '../domain/imported.ts';
import type { Packet } from '../domain/packet.ts';
import type { Policy } from '../domain/policy.ts';
import type { ReadingsOf } from '../domain/readings.ts';
import type { CourseFinding, NotChecked, PacketReport, Report } from '../domain/report.ts';
import { RULE_NAMES } from '../domain/rule-names.ts';
import type { Schedule, Section } from '../domain/schedule.ts';
import { summarise } from '../domain/verdict.ts';
import { rowChecker } from './check-section.ts';
import { catalogContext, termContext, type Context } from './context.ts';
import { promisedCoursesNotScheduled } from './further/promised-course-not-scheduled.ts';
import { calendarNotices } from './inputs/calendar.ts';
import { duplicateNotices, unreadRowsNotices } from './inputs/catalog.ts';
import { examineCoverage } from './inputs/coverage.ts';
import { isEverOn } from './levels.ts';
import type { Rule } from './rule.ts';
import { RULES } from './rules.ts';

/** Sets aside the rules that are off, and those whose column no section has, so that the reason is given once. */
function runnableRules(sections: readonly Section[], policy: Policy): { rules: Rule[]; not_checked: NotChecked[] } {
  const rules: Rule[] = [];
  const not_checked: NotChecked[] = [];
  for (const rule of RULES) {
    const { id, needs } = rule;
    if (!isEverOn(id, policy)) {
      if (!policy.literal) not_checked.push({ rule: id, reason: 'the rule is off' });
    } else if (needs && !sections.some(needs.has))
      not_checked.push({ rule: id, reason: `the schedule has no ${needs.column} column` });
    else rules.push(rule);
  }
  return { rules, not_checked };
}

/** Each packet's `notes` are passed through, so the caller keeps only those to point out. */
export function checkPackets(packets: readonly Packet[], policy: Policy, readingsOf: ReadingsOf): Report {
  const { rules, not_checked } = runnableRules(
    packets.flatMap((packet) => packet.sections),
    policy,
  );
  const reports = packets.map(({ id, department, term, notes, entries, sections, standards }): PacketReport => {
    const check = rowChecker(
      rules,
      termContext(catalogContext(entries, policy, readingsOf), { term, sections, standards }),
    );
    const lines = sections.map((section, index) => check(section, index + 1));
    return { id, department, term, ...summarise(lines), notes, course_findings: [], lines };
  });
  return { format: 1, policy: policy.extends, inputs: [], not_checked, packets: reports };
}

function courseFindings(context: Context): CourseFinding[] {
  if (!isEverOn('F-2', context.policy)) return [];
  return promisedCoursesNotScheduled(context).flatMap((outcome) => {
    const severity = context.levelOf(outcome.rule, outcome);
    return severity === 'off' ? [] : [{ finding: RULE_NAMES[outcome.rule].finding, severity, ...outcome }];
  });
}

/** Why no promised course can be missed in any of the terms. */
function promisesNotChecked(contexts: readonly Context[], policy: Policy): NotChecked[] {
  if (!isEverOn('F-2', policy)) return policy.literal ? [] : [{ rule: 'F-2', reason: 'the rule is off' }];
  if (contexts.some((context) => context.incomplete)) return [{ rule: 'F-2', reason: 'the schedule is incomplete' }];
  const reason = "the season of a term is unknown; give it under the policy's calendar";
  return contexts.some(({ calendar }) => !calendar.season) ? [{ rule: 'F-2', reason }] : [];
}

/** One packet for each term and department. */
export function checkExport(
  catalog: Catalog,
  schedule: Schedule,
  policy: Policy,
  readingsOf: ReadingsOf,
  availability?: AvailabilityReader,
): Report {
  const { rules, not_checked } = runnableRules(schedule.sections, policy);
  const lookup = catalogContext(catalog.entries, policy, readingsOf, isPartial(catalog));
  const { notices, absentSubjects, incomplete } = examineCoverage(schedule, lookup, policy);
  const departments = new Map(
    Object.entries(policy.departments).flatMap(([name, subjects]) => subjects.map((subject) => [subject, name])),
  );
  const departmentOf = (subject: string): string => departments.get(subject) ?? subject;
  // An unreadable row may have lost its term. Where there is only one, it belongs to that.
  const terms = new Set(schedule.sections.map((section) => section.term || null));
  const [soleTerm] = terms.size === 1 ? terms : [];
  const byTerm = groupBy([...schedule.sections, ...schedule.unreadable], (row) => soleTerm ?? (row.term || null));

  const packets: PacketReport[] = [];
  const contexts: Context[] = [];
  for (const [term, rows] of byTerm) {
    const context = termContext(lookup, {
      term,
      sections: rows.filter((row) => 'course' in row),
      oneOfSeveral: terms.size > 1,
      incomplete,
      absentSubjects,
      unreadEntries: catalog.unreadable,
      availability,
    });
    contexts.push(context);
    const check = rowChecker(rules, context);
    const unscheduled = groupBy(courseFindings(context), ({ course }) => departmentOf(subjectOf(course)));
    const byDepartment = groupBy(rows, (row) =>
      departmentOf('course' in row ? subjectOf(row.course) : row.subject || 'Unreadable rows'),
    );
    for (const [department, members] of byDepartment) {
      const course_findings = unscheduled.get(department) ?? [];
      const lines = members.map((row, index) => check(row, index + 1));
      const id = term === null ? department : `${term} ${department}`;
      packets.push({ id, department, term, ...summarise(lines, course_findings), notes: [], course_findings, lines });
    }
  }
  return {
    format: 1,
    policy: policy.extends,
    inputs: [
      ...catalog.notices,
      ...schedule.notices,
      ...notices,
      ...duplicateNotices(lookup),
      ...unreadRowsNotices(catalog),
      ...calendarNotices(contexts, policy),
    ],
    not_checked: [...not_checked, ...promisesNotChecked(contexts, policy)],
    packets,
  };
}
