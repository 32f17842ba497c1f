import { InputError } from '../../domain/input-error.ts';
import type { Evidence } from '../../domain/source.ts';

const TITLE = 'SCHEDULE CONSISTENCY PACKET';
const HEADINGS = [
  'PACKET HEADER',
  'CONTACT-MINUTE STANDARD',
  'CATALOG ENTRIES',
  'PUBLISHED SECTIONS',
  'SCHEDULE BUILD NOTES',
  'SIGN-OFF',
  'END OF PACKET',
] as const;
type Heading = (typeof HEADINGS)[number];

export interface Panel {
  readonly heading: Evidence;
  /** The lines that aren't blank, trimmed. */
  readonly rows: readonly Evidence[];
}

function looksLikePacket(text: string): boolean {
  return new RegExp(String.raw`^[ \t]*(?:${TITLE}|PACKET HEADER)[ \t]*$`, 'im').test(text.slice(0, 2000));
}

export function splitPanels(text: string, file: string): Record<Heading, Panel> {
  if (!looksLikePacket(text)) {
    const advice = 'for an export, use --catalog and --schedule';
    throw new InputError(`this is not a packet, which starts with "${TITLE}"; ${advice}`, { file, line: 1 });
  }
  const panels = new Map<Heading, { heading: Evidence; rows: Evidence[] }>();
  let rows: Evidence[] = [];
  let last: Evidence | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    last = { file, line: index + 1, quote: line.trim() };
    if (panels.has('END OF PACKET')) throw new InputError('text follows END OF PACKET; a file holds one packet', last);
    const words = last.quote.toUpperCase();
    const heading = HEADINGS.find((candidate) => candidate === words);
    if (!heading) {
      rows.push(last);
      continue;
    }
    const expected = HEADINGS[panels.size] ?? heading;
    if (panels.has(heading)) throw new InputError(`the ${heading} panel appears twice`, last);
    if (heading !== expected) throw new InputError(`the ${expected} panel is missing before ${heading}`, last);
    rows = [];
    panels.set(heading, { heading: last, rows });
  }
  const missing = HEADINGS[panels.size];
  if (missing) throw new InputError(`the packet is cut off: ${missing} is missing`, last);
  return Object.fromEntries(panels) as Record<Heading, { heading: Evidence; rows: Evidence[] }>;
}

/** The value of a row such as `Credit hours    3`, or undefined where the row has another label. */
export function valueAfter(label: string, { quote }: Evidence): string | undefined {
  if (quote.slice(0, label.length).toLowerCase() !== label.toLowerCase()) return undefined;
  return /^(?::\s*|\s{2,}|\t|$)(.*)$/.exec(quote.slice(label.length))?.[1]?.trim();
}
