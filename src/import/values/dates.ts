import type { IsoDate } from '../../domain/schedule.ts';

/** Reads `2026-08-24`. Undefined for anything else. */
export function parseDate(text: string): IsoDate | undefined {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined;
}
