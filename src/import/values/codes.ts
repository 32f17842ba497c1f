import type { DeliveryMode, Enforcement, GradingBasis } from '../../domain/vocabulary.ts';

type CodeReader<T> = (text: string, local?: Readonly<Record<string, T>>) => T | undefined;

const squeeze = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Letter case and punctuation don't count, and a policy's local codes come first. */
function codeReader<T extends string>(spellings: Record<T, string>): CodeReader<T> {
  const meanings = new Map<string, T>();
  for (const meaning of Object.keys(spellings) as T[]) {
    for (const spelling of [meaning, ...spellings[meaning].split(', ')]) meanings.set(squeeze(spelling), meaning);
  }
  return (text, local = {}) => {
    const code = squeeze(text);
    return Object.entries(local).find(([spelling]) => squeeze(spelling) === code)?.[1] ?? meanings.get(code);
  };
}

export const parseGrading = codeReader<GradingBasis>({
  letter: 'standard letter, letter grade, graded, A-F',
  'pass-fail': 'P/F, pass/no pass, P/NP, credit/no credit, CR/NC',
  satisfactory: 'satis, satisfactory/unsatisfactory, S/U',
  audit: 'audit only',
});

export const parseMode = codeReader<DeliveryMode>({
  'in-person': 'face to face, F2F, classroom',
  hybrid: 'blended',
  'online-sync': 'online (synchronous), synchronous online',
  'online-async': 'online (asynchronous), asynchronous online',
});

export const parseRestriction = codeReader<Enforcement>({
  none: 'no restriction',
  advisory: 'recommended',
  hard: 'enforced',
  'hard-with-consent': 'hard-consent',
  corequisite: 'coreq',
});
