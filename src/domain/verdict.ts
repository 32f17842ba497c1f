import type { CourseFinding, Line, PacketReport, Report } from './report.ts';
import { RULE_NAMES } from './rule-names.ts';
import { count, listOf } from './wording.ts';

type Outcomes = Pick<Line, 'entry' | 'findings' | 'reviews'>;
type Summary = Pick<PacketReport, 'recommendation' | 'hold_sections' | 'review_sections' | 'why' | 'confidence'>;

/** `findings` are in the order of the rules, so the first error leads. */
export function headlineOf({ entry, findings, reviews }: Outcomes): Pick<Line, 'finding' | 'basis' | 'citation'> {
  const error = findings.find((finding) => finding.severity === 'error');
  if (error) {
    const citation = (error.catalog ?? error.schedule).quote;
    return { finding: error.finding, basis: RULE_NAMES[error.rule].basis, citation };
  }
  const finding = reviews.length > 0 ? 'NEEDS-REVIEW' : entry === null ? 'NOT-CHECKED' : 'SUPPORTED';
  return { finding, basis: 'none', citation: null };
}

export function summarise(lines: readonly Line[], courseFindings: readonly CourseFinding[] = []): Summary {
  const held = lines.filter((line) => line.basis !== 'none');
  const inReview = lines.filter((line) => line.finding === 'NEEDS-REVIEW');
  const unchecked = lines.filter((line) => line.finding === 'NOT-CHECKED' && !line.exempt);
  const kinds = [...new Set(held.map((line) => line.finding))].join(', ');
  const unscheduled = courseFindings.filter((finding) => finding.severity === 'error');
  const faults = [
    held.length > 0 && `${count(held.length, 'section disagrees', 'sections disagree')} with the catalog (${kinds})`,
    inReview.length > 0 && `${count(inReview.length, 'section needs', 'sections need')} review`,
    unchecked.length > 0 && `${count(unchecked.length, 'section has', 'sections have')} no entry to compare with`,
    unscheduled.length > 0 && `${count(unscheduled.length, 'promised course has', 'promised courses have')} no section`,
  ].filter((fault) => fault !== false);
  const settled = lines.filter((line) => line.reviews.length === 0).length;
  return {
    recommendation: faults.length > 0 ? 'HOLD' : 'PUBLISH',
    hold_sections: held.map((line) => line.section),
    review_sections: inReview.map((line) => line.section),
    why: faults.length > 0 ? `${listOf(faults)}.` : 'No section is at odds with the catalog.',
    confidence: lines.length === 0 ? 1 : Math.floor((settled / lines.length) * 1000) / 1000,
  };
}

export function recommendationOf(report: Report): PacketReport['recommendation'] {
  return report.packets.some((packet) => packet.recommendation === 'HOLD') ? 'HOLD' : 'PUBLISH';
}
