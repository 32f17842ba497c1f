import type { Entry } from '../domain/catalog.ts';
import { subjectOf, type CourseCode } from '../domain/course-code.ts';
import type { UnreadableRow } from '../domain/imported.ts';

import type { Finding, Line, NotChecked, Review } from '../domain/report.ts';
import { RULE_NAMES, type RuleId } from '../domain/rule-names.ts';
import type { Section } from '../domain/schedule.ts';
import { formatPosition } from '../domain/source.ts';
import { headlineOf } from '../domain/verdict.ts';
import type { Context } from './context.ts';
import { courseNotInCatalog, entriesToCompare } from './course-not-in-catalog.ts';
import { generalLevel } from './levels.ts';
import { repeatLimitInCredits } from './repeat-limit-wrong.ts';
import { notChecked, PASS, type Outcome, type Pair, type Rule } from './rule.ts';
import { waryOfScans } from './scan-doubts.ts';

type Outcomes = Outcome | readonly Outcome[];

interface Results {
  readonly findings: Finding[];
  readonly reviews: Review[];
  readonly not_checked: NotChecked[];
}

const listed = (outcomes: Outcomes): readonly Outcome[] => ('kind' in outcomes ? [outcomes] : outcomes);

/** A finding stands only if the entry is surely the course's: not one of two that differ, nor a doubtful scan. */
function ifEntryIsSure(
  outcomes: Outcomes,
  rule: Rule,
  pair: Pair,
  others: readonly Entry[],
  context: Context,
): Outcomes {
  const { section, entry } = pair;
  const agreeing = others.find((other) =>
    listed(rule.check({ section, entry: other, readings: context.readingsOf(other) }, context)).every(
      ({ kind }) => kind !== 'finding',
    ),
  );
  if (!agreeing && !entry.doubtfulCode) return outcomes;
  const doubt = agreeing
    ? `But ${section.course} has another entry, at ${formatPosition(agreeing.heading)}, which it does not contradict.`
    : "But the scan left the entry's code in doubt.";
  return listed(outcomes).map((outcome) =>
    outcome.kind === 'finding' && outcome.catalog
      ? { kind: 'review', message: `${outcome.message} ${doubt}`, catalog: outcome.catalog }
      : outcome,
  );
}

function record(results: Results, rule: RuleId, outcome: Outcome, level: 'error' | 'warning', section: Section): void {
  if (outcome.kind === 'pass') return;
  const { finding } = RULE_NAMES[rule];
  if (outcome.kind === 'not-checked') results.not_checked.push({ rule, reason: outcome.reason });
  else if (outcome.kind === 'finding') {
    const { message, compared, catalog, detail } = outcome;
    const severity = outcome.mild ? 'warning' : level;
    results.findings.push({ finding, rule, severity, message, compared, catalog, schedule: section.source, detail });
  } else if (level === 'warning') {
    // A review holds the section, which a rule that only warns must never do.
    results.not_checked.push({ rule, reason: 'the text that it rests on could not be read with certainty' });
  } else {
    const { message, reading, catalog } = outcome;
    results.reviews.push({ finding, rule, message, reading, catalog, schedule: section.source });
  }
}

function lineOf(
  place: number,
  section: Section | undefined,
  pair: Pair | undefined,
  results: Results,
  context: Context,
  exempt = false,
): Line {
  const { enforcement, repeat, crosslist } = pair?.readings ?? {};
  const limit =
    pair && repeat?.state === 'read' ? repeatLimitInCredits(repeat.value, pair.entry, context.policy) : undefined;
  const entry = pair?.entry.course ?? null;
  const { finding, basis, citation } = headlineOf({ entry, findings: results.findings, reviews: results.reviews });
  return {
    section: place,
    crn: section?.crn ?? null,
    course: section?.course ?? null,
    section_number: section?.number ?? '',
    title: section?.title || (pair?.entry.title ?? ''),
    exempt: exempt || undefined,
    entry,
    catalog_enforcement: enforcement?.state === 'read' ? enforcement.value : null,
    catalog_repeat_limit_credits: limit === undefined || limit === Infinity ? null : limit,
    catalog_crosslist: crosslist?.state === 'open' ? null : (crosslist?.value ?? []),
    finding,
    basis,
    citation,
    findings: results.findings,
    reviews: results.reviews,
    not_checked: results.not_checked,
  };
}

/** Gives the line for each row of one term. `place` is the row's number in its packet. */
export function rowChecker(
  rules: readonly Rule[],
  context: Context,
): (row: Section | UnreadableRow, place: number) => Line {
  const { policy } = context;
  /** Exports list a course's sections together, so it is enough to remember each rule's last outcomes. */
  const last = new Map<RuleId, { course: CourseCode; key: string; outcomes: Outcomes }>();

  function once(rule: RuleId, course: CourseCode, key: string, check: () => Outcomes): Outcomes {
    const kept = last.get(rule);
    if (kept?.course === course && kept.key === key) return kept.outcomes;
    const outcomes = check();
    last.set(rule, { course, key, outcomes });
    return outcomes;
  }

  const wary = waryOfScans(context);

  function checked(rule: Rule, pair: Pair): Outcomes {
    const outcomes = rule.check(pair, context);
    const mayBeMisread =
      pair.entry.heading.page !== undefined && listed(outcomes).some(({ kind }) => kind === 'finding');
    return mayBeMisread ? rule.check({ ...pair, readings: wary.readingsOf(pair.entry) }, wary) : outcomes;
  }

  function outcomesOf(rule: Rule, pair: Pair, entries: readonly Entry[]): Outcomes {
    const { section, entry } = pair;
    if (rule.needs && !rule.needs.has(section)) return notChecked(`its file has no ${rule.needs.column} column`);
    if (rule.needsProse && !context.hasProse(entry)) return notChecked('the catalog file has no descriptions');
    if (entries.length > 1 || entry.doubtfulCode)
      return ifEntryIsSure(checked(rule, pair), rule, pair, entries.slice(1), context);
    if (!rule.sharedBy) return checked(rule, pair);
    return once(rule.id, section.course, rule.sharedBy(section), () => checked(rule, pair));
  }

  return (row, place) => {
    const results: Results = { findings: [], reviews: [], not_checked: [] };
    if (!('course' in row)) {
      const message = `The row could not be read: ${row.reason}.`;
      results.reviews.push({ finding: null, rule: null, message, schedule: row.source });
      return lineOf(place, undefined, undefined, results, context);
    }
    if (row.cancelled || policy.exemptSubjects.includes(subjectOf(row.course))) {
      results.not_checked.push({
        rule: null,
        reason: row.cancelled ? 'the section is cancelled' : 'the subject is exempt',
      });
      return lineOf(place, row, undefined, results, context, true);
    }

    function apply(section: Section, id: RuleId, check: () => Outcomes): void {
      const level = context.levelOf(id, section);
      if (level === 'off') {
        if (id === 'C-2' || generalLevel(id, policy) !== 'off')
          results.not_checked.push({ rule: id, reason: 'the policy switches the rule off for it' });
        return;
      }
      const outcomes = check();
      if (outcomes !== PASS) for (const outcome of listed(outcomes)) record(results, id, outcome, level, section);
    }

    const entries = entriesToCompare(row, context);
    const [entry] = entries;
    if (!entry) {
      apply(row, 'C-2', () => once('C-2', row.course, row.title, () => courseNotInCatalog(row, context)));
      return lineOf(place, row, undefined, results, context);
    }
    const pair = { section: row, entry, readings: context.readingsOf(entry) };
    for (const rule of rules) apply(row, rule.id, () => outcomesOf(rule, pair, entries));
    return lineOf(place, row, pair, results, context);
  };
}
