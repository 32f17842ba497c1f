import { plain, tricky, type Wording } from './wording.ts';

/** The slots that hold the partners. `x` is never one. */
export type Partners = readonly ('p' | 'q' | 'x')[];

export const CROSSLISTS: readonly Wording<Partners>[] = [
  plain([], 'Not cross-listed.'),
  plain([], 'This course has no cross-listings.'),
  plain([], 'Offered under this number only.'),
  plain([], 'None.'),
  tricky([], ['x'], 'No longer cross-listed with {x}.'),
  tricky([], ['x'], 'Credit is not given for both this course and {x}.', 'The two are not cross-listed.'),
  tricky([], ['x'], 'Previously numbered {x}.', 'It is not offered under any other code.'),
  tricky([], ['x'], 'A cross-listing with {x} has been proposed, but is not yet approved.'),
  tricky([], ['x'], '{x} covers similar ground, but is a separate course.'),

  plain(['p'], 'Cross-listed as {p}.'),
  plain(['p'], 'Same as {p}.'),
  plain(['p'], 'Also offered as {p}.'),
  plain(['p'], 'Students may register for this course under {p} instead.'),
  tricky(['p'], ['p', 'x'], 'Offered jointly with {p}.', '~The cross-listing with {x} has ended.'),
  tricky(['p'], ['x'], 'Cross-listed with {p} (formerly {x}).'),
  tricky(['p'], ['p', 'x'], 'Also listed as {p}.', '~Not to be confused with {x}.'),
  tricky(['p'], [], 'This course and {p} are one course under two numbers.'),

  plain(['p', 'q'], 'Cross-listed with {p} and {q}.'),
  plain(['p', 'q'], 'Also listed as {p} and as {q}.'),
  tricky(['p', 'q'], ['p'], 'Same as {p}.', 'It is also offered as {q}.'),
  tricky(['p', 'q'], ['p', 'q', 'x'], 'Cross-listed with {p} and {q}, but not with {x}.'),
];
