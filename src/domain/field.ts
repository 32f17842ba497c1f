import type { Evidence } from './source.ts';

export interface Known<T> {
  readonly state: 'known';
  readonly value: T;
}

export interface Unclear {
  readonly state: 'unclear';
  readonly text: string;
  /** Finishes a sentence that starts with the text: `"3x" is not a number of credits`. */
  readonly reason: string;
}

/** A cell of a schedule. Where the file has no such column, the whole field is undefined. */
export type Field<T> = Known<T> | Unclear | { readonly state: 'blank' };

/** A value that a catalog entry prints outside its prose. */
export type CitedField<T> = (Known<T> | Unclear) & { readonly evidence: Evidence };

export const BLANK = { state: 'blank' } as const;

export function known<T>(value: T): Known<T> {
  return { state: 'known', value };
}

export function unclear(text: string, reason: string): Unclear {
  return { state: 'unclear', text, reason };
}

export function valueOf<T>(field: Field<T> | undefined): T | undefined {
  return field?.state === 'known' ? field.value : undefined;
}
