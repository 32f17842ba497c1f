import { parseFlag } from '../values/blank.ts';
import { remembering } from '../../domain/memo.ts';
import type { SectionRow } from './section-row.ts';

const CANCELLED_STATUS = /\bcancel|^(?:canc?|cncl|cnl|cxl|x|inactive)$/i;
/** `CANCELLED` and `**Cancelled** Ethics`, but not `Cancelled Voices`. */
const CANCELLED_TITLE = /^\W*(?:(?:class|section|course) )?cancell?ed(?:\W*$|\s*[^\w\s])|[^\w\s]\s*cancell?ed\W*$/i;

/** Tells a file's cancelled sections. `C` is "cancelled" beside `A` for active, and "closed" beside `O` for open. */
export function cancellationIn(rows: readonly SectionRow[]): (row: SectionRow) => boolean {
  const statuses = new Set(rows.map(({ cells }) => cells.status));
  const has = (letter: string): boolean => statuses.has(letter) || statuses.has(letter.toLowerCase());
  const isCancelled = remembering(
    (status) => CANCELLED_STATUS.test(status) || (/^c$/i.test(status) && has('A') && !has('O')),
  );
  return ({ cells, identity }) =>
    isCancelled(cells.status ?? '') ||
    (cells.cancelled !== undefined && parseFlag(cells.cancelled) === true) ||
    (/cancel/i.test(identity?.title ?? '') && CANCELLED_TITLE.test(identity?.title.slice(0, 200) ?? ''));
}
