import { courseKey } from '../../domain/course-code.ts';
import { groupBy } from '../../domain/group-by.ts';
import { harmRank } from '../../domain/harm.ts';
import type { ReadingField } from '../../domain/readings.ts';
import type { Line } from '../../domain/report.ts';
import { RULE_IDS, RULE_NAMES, type RuleId } from '../../domain/rule-names.ts';
import { sectionName } from './cases.ts';
import { tally, type MarkedCase, type MarkedPacket } from './marks.ts';
import { searchable } from './paging.ts';
import type { PacketResult, StoredEntry } from './results.ts';
import type { Overview, SectionView } from './views.ts';

// A run's sections, findings and open readings, in the order in which they are shown.

interface Listed {
  readonly packet: MarkedPacket;
  readonly text: string;
}
export type ListedSection = Listed & { readonly line: Line; readonly status: SectionView['status'] };
export type ListedFinding = Listed & { readonly found: MarkedCase };

export interface OpenReading {
  readonly entry: StoredEntry;
  readonly field: ReadingField;
  readonly sections: number;
  readonly packets: readonly string[];
  readonly rules: readonly RuleId[];
  readonly text: string;
}

function perResult<T>(make: (result: PacketResult) => T): (result: PacketResult) => T {
  const made = new WeakMap<PacketResult, T>();
  return (result) => {
    const value = made.get(result) ?? make(result);
    made.set(result, value);
    return value;
  };
}

const entriesByCode = perResult(({ entries }) => new Map(entries.map((entry) => [courseKey(entry.course), entry])));
const sectionTexts = perResult(({ report }) =>
  report.lines.map(({ course, section_number, crn, title, findings }) =>
    searchable(course, section_number, crn, title, ...findings.map(({ finding }) => finding)),
  ),
);

export function entryIn({ result }: MarkedPacket, course: string | null): StoredEntry | undefined {
  return course === null ? undefined : entriesByCode(result).get(courseKey(course));
}

export function statusOf({ finding, basis }: Line): SectionView['status'] {
  if (basis !== 'none') return 'hold';
  return finding === 'NEEDS-REVIEW' ? 'review' : finding === 'NOT-CHECKED' ? 'not-checked' : 'supported';
}

export function listSections(packets: readonly MarkedPacket[]): ListedSection[] {
  return packets.flatMap((packet) => {
    const texts = sectionTexts(packet.result);
    return packet.report.lines.map((line, index) => ({
      packet,
      line,
      status: statusOf(line),
      text: texts[index] ?? '',
    }));
  });
}

/** The most harmful first, and those under an exception last. */
export function listFindings(packets: readonly MarkedPacket[]): ListedFinding[] {
  const ranked = packets.flatMap((packet) =>
    packet.cases.map((found) => {
      const { course, title, lead, lines, exception } = found;
      const names = lines.flatMap((line) => [sectionName(line), line.crn]).join(' ');
      const text = searchable(course, title, packet.report.id, lead.rule, lead.finding, lead.message, names);
      return { packet, found, text, rank: harmRank(lead) + (exception ? 1000 : 0) };
    }),
  );
  return ranked.sort((a, b) => a.rank - b.rank);
}

/** Those that most sections wait on first. */
export function listOpenReadings(packets: readonly MarkedPacket[]): OpenReading[] {
  const waits = packets.flatMap((packet) =>
    packet.report.lines.flatMap((line) =>
      line.reviews.flatMap(({ reading, rule }) => {
        const entry = reading && entryIn(packet, reading.entry);
        return reading && entry ? [{ entry, field: reading.field, line, rule, packet: packet.report.id }] : [];
      }),
    ),
  );
  const open = [...groupBy(waits, ({ entry, field }) => entry.id + field).values()].map((same) => {
    const [{ entry, field }] = same;
    return {
      entry,
      field,
      sections: new Set(same.map(({ line }) => line)).size,
      packets: [...new Set(same.map(({ packet }) => packet))],
      rules: [...new Set(same.flatMap(({ rule }) => rule ?? []))],
      text: searchable(entry.course, entry.title, field),
    };
  });
  return open.sort((a, b) => b.sections - a.sections);
}

export function findingsByRule(packets: readonly MarkedPacket[]): Overview['rules'] {
  const byRule = groupBy(
    packets.flatMap(({ cases }) => cases),
    ({ lead }) => lead.rule,
  );
  return RULE_IDS.flatMap((rule) => {
    const cases = byRule.get(rule);
    if (!cases) return [];
    const sections = new Set(cases.flatMap(({ lines }) => lines)).size;
    return [{ rule, finding: RULE_NAMES[rule].finding, ...tally(cases), sections }];
  });
}

/** The commonest reasons first. */
export function sectionsNotChecked(packets: readonly MarkedPacket[]): Overview['not_checked'] {
  const skips = packets.flatMap(({ report }) => report.lines.flatMap((line) => line.not_checked));
  const reasons = [...groupBy(skips, ({ rule, reason }) => (rule ?? '') + reason).values()];
  return reasons
    .map((same) => ({ rule: same[0].rule, reason: same[0].reason, sections: same.length }))
    .sort((a, b) => b.sections - a.sections);
}
