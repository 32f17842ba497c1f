import type { Catalog, Entry } from '../domain/catalog.ts';
import { InputError } from '../domain/input-error.ts';
import type { Packet } from '../domain/packet.ts';
import type { Policy } from '../domain/policy.ts';
import type { ReadingsOf } from '../domain/readings.ts';
import type { Report } from '../domain/report.ts';
import type { Schedule } from '../domain/schedule.ts';
import { importPacket } from '../import/packet/packet.ts';
import { createAvailabilityReader } from '../reading/availability.ts';
import { asksForAction } from '../reading/build-notes.ts';
import { checkExport, checkPackets } from '../rules/check.ts';
import { loadCatalog } from './load-catalog.ts';
import { loadSchedule } from './load-schedule.ts';
import { loadFiles, loadPolicy, type Source, type Sources } from './sources.ts';
import type { ScanCatalogOptions } from './twin/scanned-catalog.ts';

/** Either `packets`, or both `catalog` and `schedule`. */
export interface CheckSources {
  /** Packet files. A folder stands for its `.txt` files. */
  readonly packets?: Sources | undefined;
  readonly catalog?: Sources | undefined;
  readonly schedule?: Sources | undefined;
  /** A policy file, `standard` (the default for exports) or `catsch-2026` (the default for packets). */
  readonly policy?: Source | undefined;
}

export type CheckInputs = { readonly policy: Policy } & (
  { readonly packets: readonly Packet[] } | { readonly catalog: Catalog; readonly schedule: Schedule }
);

export async function loadPackets(sources: Sources): Promise<Packet[]> {
  const files = new Map<string, string>();
  return (await loadFiles(sources, ['.txt'])).map((file) => {
    const packet = importPacket(file);
    const other = files.get(packet.id);
    if (other !== undefined) throw new InputError(`packet ${packet.id} is also in ${other}`, { file: file.name });
    files.set(packet.id, file.name);
    return { ...packet, notes: packet.notes.filter((note) => asksForAction(note.quote)) };
  });
}

/** `settled` is a policy that has been loaded already. */
export async function loadCheckInputs(
  options: CheckSources & ScanCatalogOptions,
  settled?: Policy,
): Promise<CheckInputs> {
  const [packets, catalog, schedule] = [options.packets, options.catalog, options.schedule].map((sources) =>
    [sources ?? []].flat().length > 0 ? sources : undefined,
  );
  if (packets && !catalog && !schedule) {
    return {
      policy: settled ?? (await loadPolicy(options.policy, 'catsch-2026')),
      packets: await loadPackets(packets),
    };
  }
  if (packets || !catalog || !schedule) throw new InputError('give either packets, or both a catalog and a schedule');
  const policy = settled ?? (await loadPolicy(options.policy));
  return {
    policy,
    catalog: await loadCatalog(catalog, policy, options),
    schedule: await loadSchedule(schedule, policy, options),
  };
}

/** The entries of each catalog among the inputs: every packet brings its own. */
export function catalogsOf(inputs: CheckInputs): (readonly Entry[])[] {
  return 'packets' in inputs ? inputs.packets.map((packet) => packet.entries) : [inputs.catalog.entries];
}

export function judge(inputs: CheckInputs, readingsOf: ReadingsOf): Report {
  return 'packets' in inputs
    ? checkPackets(inputs.packets, inputs.policy, readingsOf)
    : checkExport(inputs.catalog, inputs.schedule, inputs.policy, readingsOf, createAvailabilityReader());
}
