import { InputError } from './input-error.ts';

/** The workspace has no such run, finding or file, or none that this person may see. */
export class NotFoundError extends InputError {}

/** Somebody else changed what a decision was about, after the decider last saw it. */
export class ConflictError extends InputError {}

/** As much work is waiting as a server takes. The same request may succeed later. */
export class BusyError extends InputError {}
