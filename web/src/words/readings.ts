import type { ReadingField } from '../api/types.ts';

export const READINGS: Readonly<Record<ReadingField, { readonly label: string; readonly question: string }>> = {
  enforcement: { label: 'Enforcement', question: 'How firmly does this entry require other courses?' },
  requisites: { label: 'Requisites', question: 'Which courses does this entry require?' },
  repeat: { label: 'Repeats', question: 'May this course be repeated for credit?' },
  crosslist: { label: 'Cross-listing', question: 'Which courses is this one cross-listed with?' },
  grading: { label: 'Grading', question: 'Which grading does this entry state?' },
};

export const ENFORCEMENTS = {
  none: 'Nothing is required',
  advisory: 'Only recommended',
  hard: 'Required',
  'hard-with-consent': 'Required, unless consent is given',
  corequisite: 'Taken in the same term',
};

/** The server's words for a reading, with its terms of art put plainly. */
export function plainReading(field: ReadingField, words: string): string {
  const plain =
    field === 'enforcement' && Object.entries(ENFORCEMENTS).find(([value]) => value === words.replaceAll(' ', '-'));
  return plain ? plain[1].toLowerCase() : words;
}

export const saysNothing = (words: string | null): boolean =>
  ['none', 'not stated', 'nothing on repeating'].includes(words ?? '');
