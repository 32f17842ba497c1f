/** A requirement in words. `joint` is the word that joins its parts, where it has several. */
export interface Phrase {
  readonly text: string;
  readonly joint?: string | undefined;
}

/** Writes a rule tree as a catalog would print it, with brackets that leave its grouping in no doubt. */
export function joinPhrases(phrases: readonly Phrase[], joint: 'and' | 'or'): Phrase {
  const parts = phrases.filter(({ text }) => text !== '');
  if (parts.length <= 1) return parts[0] ?? { text: '' };
  return {
    text: parts.map((part) => (part.joint && part.joint !== joint ? `(${part.text})` : part.text)).join(` ${joint} `),
    joint,
  };
}

/** For a rule that has no plain equivalent. Its own words stay, so that the prose reader sees them. */
export function listPhrases(lead: string, phrases: readonly Phrase[]): Phrase {
  const list = phrases.map(({ text, joint }) => (joint ? `(${text})` : text)).join(', ');
  return { text: list ? `${lead} ${list}` : lead, joint: 'list' };
}

export function freePhrase(text: string): Phrase {
  const plain = text.replace(/\s+/g, ' ').replace(/\.$/, '');
  return { text: plain, joint: /\b(?:and|or)\b|[,;]/.test(plain) ? 'free' : undefined };
}

/** `preOrCorequisites` is "Pre or corequisites". */
export function labelOfKey(key: string): string {
  const words = key
    .replace(/(?:catalog)?(?:text|html)$|^rules?(?=[A-Z])/i, '')
    .replace(/(?<=[a-z])(?=[A-Z])|_+/g, ' ')
    .trim()
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The keys under which campuses keep prose that may hold a rule. */
export const PROSE_KEY = /requisit|prereq|coreq|antireq|repeat|note|restrict|recommend|equivalen|crosslist|offered/i;
