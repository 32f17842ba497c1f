import type { Entry } from '../../domain/catalog.ts';
import type { ReadingField, Readings, ReadingsOf } from '../../domain/readings.ts';
import { formatPosition } from '../../domain/source.ts';
import { createEntryReader } from '../../reading/entry-reader.ts';
import { catalogsOf, judge, loadCheckInputs, type CheckInputs } from '../check-inputs.ts';
import { packetResults, type RunResult, type StoredEntry } from './results.ts';
import { filesOf, storedPolicy } from './setup.ts';
import type { Shelf } from './shelf.ts';

interface Reopened {
  readonly run: number;
  readonly first: RunResult;
  readonly inputs: CheckInputs;
  readonly unconfirmed: ReadingsOf;
}

const placeOf = ({ course, heading }: Entry | StoredEntry): string => `${formatPosition(heading)} ${course}`;

function remembered(read: ReadingsOf): ReadingsOf {
  const known = new Map<Entry, Readings>();
  return (entry) => {
    const readings = known.get(entry) ?? read(entry);
    known.set(entry, readings);
    return readings;
  };
}

function withoutConfirmed({ readings, confirmed }: StoredEntry): Partial<Readings> {
  return Object.fromEntries(Object.entries(readings).filter(([field]) => !confirmed.includes(field as ReadingField)));
}

/** The run's own readings are used again, so what a model read stays, and no model is called. */
async function reopen(shelf: Shelf, id: number): Promise<Reopened> {
  const run = await shelf.run(id);
  const { body: first } = await shelf.store.result(id, 'first');
  const options = { ...(await filesOf(shelf.db, run.setup)), workspace: shelf.place };
  const inputs = await loadCheckInputs(options, await storedPolicy(shelf.db, run.policy));
  const stored = (await shelf.packets(first)).flatMap(({ entries }) => entries);
  const kept = new Map(stored.map((entry) => [placeOf(entry), entry]));
  const grammar = createEntryReader(catalogsOf(inputs).flat(), inputs.policy.prose);
  const unconfirmed = remembered((entry) => {
    const earlier = kept.get(placeOf(entry));
    if (earlier?.text !== entry.prose.text) return grammar(entry);
    return earlier.confirmed.length === 0 ? earlier.readings : { ...grammar(entry), ...withoutConfirmed(earlier) };
  });
  return { run: id, first, inputs, unconfirmed };
}

/** Judges a run again with today's confirmed readings. It keeps the last run's inputs at hand for the next time. */
export function createRechecker(shelf: Shelf): (run: number) => Promise<void> {
  let last: Reopened | undefined;
  return async (id) => {
    const { first, inputs, unconfirmed } = (last = last?.run === id ? last : await reopen(shelf, id));
    const ledger = await shelf.ledger();
    const confirmed = ledger.confirmedReadings();
    const readingsOf = remembered((entry) => ({ ...unconfirmed(entry), ...confirmed(entry) }));
    const report = judge(inputs, readingsOf);
    const packets = await shelf.keepPackets(packetResults(inputs, report, readingsOf, ledger.confirmedFields));
    const top = { ...first.top, not_checked: report.not_checked };
    await shelf.store.addResult(id, { readingsAsOf: ledger.lastId, body: { ...first, top, packets } });
  };
}
