import type { PacketSummary } from '../api/types.ts';

/** Each packet's name by its id, in alphabetical order. A department with several packets has them told apart. */
export function departmentChoices(packets: readonly PacketSummary[]): Record<string, string> {
  const counts = new Map<string, number>();
  for (const { department } of packets) counts.set(department, (counts.get(department) ?? 0) + 1);
  const nameOf = ({ id, department }: PacketSummary): string => {
    if (department !== '' && counts.get(department) === 1) return department;
    return id.includes(department) ? id : `${department} (${id})`;
  };
  const named = packets.map((packet) => [packet.id, nameOf(packet)] as const);
  return Object.fromEntries(named.sort(([, a], [, b]) => a.localeCompare(b)));
}
