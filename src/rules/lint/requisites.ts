import type { Entry } from '../../domain/catalog.ts';
import { subjectOf, type CourseCode } from '../../domain/course-code.ts';
import type { LintFinding } from '../../domain/lint.ts';
import { coursesOf, hasOpenGrouping, isMet } from '../../domain/requisite.ts';
import { listOf } from '../../domain/wording.ts';
import type { CatalogContext } from '../context.ts';
import { standsForAny } from '../lookup/catalog.ts';
import { cite } from '../rule.ts';
import { lintFinding, ownRequisite } from './finding.ts';

/** A code in a subject that the catalog covers, with no entry. Another subject may be in a file that wasn't given. */
function isMissing(course: CourseCode, catalog: CatalogContext): boolean {
  return (
    !catalog.entryFor(course) &&
    !standsForAny(course, catalog) &&
    catalog.familyOf(course) === undefined &&
    catalog.entriesOf(subjectOf(course)).length > 0 &&
    catalog.partnersOf(course).size === 0
  );
}

export function requisiteFaults(entry: Entry, catalog: CatalogContext): LintFinding[] {
  const requisite = ownRequisite(entry, catalog);
  if (!requisite) return [];
  const reading = catalog.readingsOf(entry).requisites;
  const courses = [...new Set(coursesOf(requisite).map((leaf) => leaf.course))];
  const missing = courses.filter((course) => isMissing(course, catalog));
  const findings: LintFinding[] = [];
  if (missing.length > 0) {
    const hasOtherWay =
      hasOpenGrouping(requisite) || isMet(requisite, (leaf) => !('course' in leaf && missing.includes(leaf.course)));
    const message = `Its requisite names ${listOf(missing)}, which ${missing.length === 1 ? 'has' : 'have'} no entry.`;
    const finding = lintFinding('REQUISITE-NOT-IN-CATALOG', entry, message, cite(reading, entry, missing[0]));
    findings.push(hasOtherWay ? { ...finding, severity: 'warning' } : finding);
  }
  if (hasOpenGrouping(requisite) && courses.length > 1) {
    const message = `Its requisite names ${listOf(courses)}, but how they combine can be read two ways.`;
    findings.push(lintFinding('PROSE-AMBIGUOUS', entry, message, cite(reading, entry)));
  }
  return findings;
}
