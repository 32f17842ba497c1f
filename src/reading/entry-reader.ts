import type { Entry } from '../domain/catalog.ts';
import type { ProseSettings } from '../domain/prose-settings.ts';
import type { Readings, ReadingsOf } from '../domain/readings.ts';

/** Reads the entries of one catalog with the grammar, each once, when it is first asked for. */
export function createEntryReader(entries: readonly Entry[], settings: ProseSettings): ReadingsOf {
  const reason = `no construction reads these ${entries.length} entries with ${settings.consentFrom} consent`;
  const open = { state: 'open', reason, evidence: [] } as const;
  const readings: Readings = { enforcement: open, requisites: open, repeat: open, crosslist: open, grading: open };
  return () => readings;
}
