import type { Report } from '../domain/report.ts';

/** In pieces, one packet a line, so that a large report is never held as one string. */
export function* reportAsJson({ packets, ...top }: Report): Generator<string> {
  yield `${JSON.stringify(top).slice(0, -1)},"packets":[`;
  for (const [index, packet] of packets.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(packet)}`;
  yield '\n]}\n';
}
