import type { Entry } from '../../domain/catalog.ts';
import { memo } from '../../domain/memo.ts';
import {
  READING_FIELDS,
  type Reading,
  type ReadingField,
  type Readings,
  type ReadingsOf,
} from '../../domain/readings.ts';
import { overlaps } from '../../domain/source.ts';
import type { CatalogLookup } from './catalog.ts';

export type ResolvedReadings = Readings & {
  /** The entry that each reading was taken from, where this one points elsewhere. */
  readonly borrowed?: Partial<Record<ReadingField, Entry>>;
};

/** An entry's partners are its own: the entry that it points to names this one among them. */
const BORROWED_FIELDS = READING_FIELDS.filter((field) => field !== 'crosslist');
const LONGEST_CHAIN = 5;

const isSilent = (reading: Reading<unknown>): boolean => reading.state === 'read' && reading.evidence.length === 0;

/** A reading that rests on words which a scan left in doubt is open, unless a person has confirmed it. */
function withDoubts(readings: Readings, { prose: { doubts }, twoVersions }: Entry): Readings {
  if (!doubts) return readings;
  const opened = READING_FIELDS.flatMap((field) => {
    const { state, evidence } = readings[field];
    if (twoVersions && !(readings[field].state === 'read' && readings[field].confirmed))
      return [[field, { state: 'open', reason: 'the entry holds two versions of the course', evidence }] as const];
    const inDoubt = evidence.some(
      ({ span, reader }) => reader !== 'person' && span && doubts.some((doubt) => overlaps(doubt, span)),
    );
    const open = { state: 'open', reason: 'the scan left some of its words in doubt', evidence };
    return state === 'read' && inDoubt ? [[field, open] as const] : [];
  });
  return { ...readings, ...Object.fromEntries(opened) };
}

/** Opens the readings that `isUnsure` picks, among those that are settled and that no person has confirmed. */
export function withOpened<R extends Readings>(
  readings: R,
  reason: string,
  isUnsure: (reading: Reading<unknown>, field: ReadingField) => boolean,
): R {
  const opened = READING_FIELDS.flatMap((field) => {
    const reading = readings[field];
    if (reading.state === 'open' || reading.confirmed || !isUnsure(reading, field)) return [];
    return [[field, { state: 'open', reason, evidence: reading.evidence }] as const];
  });
  return { ...readings, ...Object.fromEntries(opened) };
}

/** A description that was cut short may have said more in its last sentence, and anything after it. */
function withCut(readings: Readings, { cutSentence }: Entry): Readings {
  if (!cutSentence) return readings;
  return withOpened(
    readings,
    'the export cut its description short',
    (reading) => isSilent(reading) || reading.evidence.some(({ span }) => span && overlaps(span, cutSentence)),
  );
}

/** What each entry says once "See PS 201" has been followed. Its own words come before the other entry's. */
export function resolveReadings(readingsOf: ReadingsOf, catalog: CatalogLookup): (entry: Entry) => ResolvedReadings {
  function resolve(entry: Entry, steps: number): ResolvedReadings {
    const own = withCut(withDoubts(readingsOf(entry), entry), entry);
    if (own.pointer === undefined) return own;
    const silent = BORROWED_FIELDS.filter((field) => isSilent(own[field]));
    const target = catalog.entryFor(own.pointer);
    if (!target || steps === LONGEST_CHAIN) {
      const reason = target
        ? 'the entries only point to each other'
        : `it points to ${own.pointer}, which has no entry`;
      return { ...own, ...Object.fromEntries(silent.map((field) => [field, { state: 'open', reason, evidence: [] }])) };
    }
    const other = resolve(target, steps + 1);
    return {
      ...own,
      ...Object.fromEntries(silent.map((field) => [field, other[field]])),
      recommended: [...(own.recommended ?? []), ...(other.recommended ?? [])],
      borrowed: Object.fromEntries(silent.map((field) => [field, other.borrowed?.[field] ?? target])),
    };
  }
  return memo((entry: Entry) => resolve(entry, 0));
}
