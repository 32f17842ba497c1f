/**
 * One way to write a paragraph of an entry. A name in braces is a slot. A sentence that starts with `~` is there to
 * mislead, so it is no accepted citation.
 */
export interface Wording<Meaning> {
  readonly means: Meaning;
  readonly sentences: readonly string[];
  /** What a hasty reader would take it for. Only tricky wordings have one. */
  readonly trap?: Meaning;
}

export function plain<Meaning>(means: Meaning, ...sentences: string[]): Wording<Meaning> {
  return { means, sentences };
}

export function tricky<Meaning>(means: Meaning, trap: Meaning, ...sentences: string[]): Wording<Meaning> {
  return { means, trap, sentences };
}

export interface Paragraph {
  readonly sentences: readonly string[];
  readonly citable: readonly string[];
}

export function fill({ sentences }: Wording<unknown>, slots: Readonly<Record<string, string | number>>): Paragraph {
  const filled = sentences.map((sentence) =>
    sentence.replace(/\{(\w+)\}/g, (slot, name: string) => `${slots[name] ?? slot}`),
  );
  return {
    sentences: filled.map((sentence) => sentence.replace(/^~/, '')),
    citable: filled.filter((sentence) => !sentence.startsWith('~')),
  };
}
