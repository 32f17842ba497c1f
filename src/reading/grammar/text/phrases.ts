import { isCapitalised, isGrade, isWord, isYear, type Token } from './tokens.ts';

/*
 * A phrase is a few words, matched against tokens:
 *   a b      a, then b            (a|b c)  a, or b c        [a|b]  a, b or nothing
 *   waive~   any regular ending   #course #number #year #grade #word #name a token of that class
 */
type Pattern = string | { readonly words: ReadonlySet<string> } | { readonly options: readonly (readonly Pattern[])[] };

const CLASSES: readonly { readonly name: string; readonly holds: (token: Token) => boolean }[] = [
  { name: '#number', holds: (token) => token.value !== undefined },
  { name: '#grade', holds: isGrade },
  { name: '#year', holds: isYear },
  { name: '#word', holds: isWord },
  { name: '#name', holds: isCapitalised },
];

function inflections(stem: string): string[] {
  const root = stem.replace(/e$/, '');
  if (/[^aeiou]y$/.test(stem)) return [stem, `${stem}ing`, `${stem.slice(0, -1)}ies`, `${stem.slice(0, -1)}ied`];
  const doubled = stem + stem.slice(-1);
  return [stem, `${stem}s`, `${root}es`, `${root}ed`, `${root}ing`, `${doubled}ed`, `${doubled}ing`];
}

function parseOptions(parts: string[]): Pattern[][] {
  const options: Pattern[][] = [[]];
  for (let part = parts.shift(); part !== undefined && part !== ')' && part !== ']'; part = parts.shift()) {
    if (part === '|') options.push([]);
    else if (part === '(') options.at(-1)?.push({ options: parseOptions(parts) });
    else if (part === '[') options.at(-1)?.push({ options: [...parseOptions(parts), []] });
    else options.at(-1)?.push(part.endsWith('~') ? { words: new Set(inflections(part.slice(0, -1))) } : part);
  }
  return options;
}

/** What is left to match of a phrase. */
interface Rest<Tag> {
  readonly pattern: Pattern | undefined;
  readonly next: Rest<Tag> | undefined;
  readonly tag: Tag;
  readonly order: number;
}

function chained<Tag>(sequence: readonly Pattern[], end: Rest<Tag>): Rest<Tag> {
  return sequence.reduceRight<Rest<Tag>>((next, pattern) => ({ pattern, next, tag: end.tag, order: end.order }), end);
}

/** The phrases that await one word, and the state that it leads to for each set of classes that its token is in. */
interface Branch<Tag> {
  readonly rests: Rest<Tag>[];
  readonly steps: (State<Tag> | null | undefined)[];
}

/** All the phrases that are under way after some words. Each step is worked out once, when a text first takes it. */
class State<Tag> {
  /** The phrase that ends here. */
  ended: Rest<Tag> | undefined;
  private readonly awaited = new Map<string, Branch<Tag>>();
  private readonly otherWords: Branch<Tag> = { rests: [], steps: [] };
  private readonly classes: (typeof CLASSES)[number][];

  constructor(rests: readonly Rest<Tag>[]) {
    for (const rest of rests) this.add(rest);
    this.classes = CLASSES.filter(({ name }) => this.awaited.has(name));
  }

  private add(rest: Rest<Tag>): void {
    const { pattern, next } = rest;
    if (pattern === undefined || next === undefined) {
      if (!this.ended || rest.order < this.ended.order) this.ended = rest;
    } else if (typeof pattern !== 'string' && 'options' in pattern) {
      for (const option of pattern.options) this.add(chained(option, next));
    } else {
      for (const word of typeof pattern === 'string' ? [pattern] : pattern.words) {
        const waiting = this.awaited.get(word);
        if (waiting) waiting.rests.push(next);
        else this.awaited.set(word, { rests: [next], steps: [] });
      }
    }
  }

  after(token: Token): State<Tag> | null {
    const { rests, steps } = this.awaited.get(token.word) ?? this.otherWords;
    let bits = 0;
    for (const { holds } of this.classes) bits = 2 * bits + Number(holds(token));
    const known = steps[bits];
    if (known !== undefined) return known;
    const byClass = this.classes.flatMap(({ name, holds }) => (holds(token) && this.awaited.get(name)?.rests) || []);
    return (steps[bits] = rests.length + byClass.length > 0 ? new State([...new Set([...rests, ...byClass])]) : null);
  }
}

/** A stretch of tokens and what it means. A token that no phrase covers has no tag. */
export interface Mark<Tag> {
  readonly tag: Tag | undefined;
  readonly tokens: readonly Token[];
}

/** Marks tokens from left to right, with the longest phrase at each place; the first listed wins a tie. */
export type Vocabulary<Tag> = (tokens: readonly Token[]) => Mark<Tag>[];

function startOf<Tag extends string>(table: Record<Tag, readonly string[]>): State<Tag> {
  const phrases = Object.entries<readonly string[]>(table).flatMap(([tag, lines], order) => {
    const end = { pattern: undefined, next: undefined, tag: tag as Tag, order };
    return lines.flatMap((line) =>
      parseOptions(line.match(/[()[\]|]|[^\s()[\]|]+/g) ?? []).map((sequence) => chained(sequence, end)),
    );
  });
  return new State(phrases);
}

export function vocabulary<Tag extends string>(table: Record<Tag, readonly string[]>): Vocabulary<Tag> {
  let start: State<Tag> | undefined;
  return (tokens) => {
    start ??= startOf(table);
    const marks: Mark<Tag>[] = [];
    for (let from = 0, end = 1; from < tokens.length; from = end++) {
      let tag: Tag | undefined;
      let state: State<Tag> | null = start;
      for (let at = from, token = tokens[at]; token && state; token = tokens[++at]) {
        state = state.after(token);
        if (state?.ended) [tag, end] = [state.ended.tag, at + 1];
      }
      marks.push({ tag, tokens: tokens.slice(from, end) });
    }
    return marks;
  };
}

export function tokensOf(marks: readonly Mark<unknown>[]): Token[] {
  const tokens: Token[] = [];
  for (const mark of marks) for (const token of mark.tokens) tokens.push(token);
  return tokens;
}

export function hasTag<Tag>(marks: readonly Mark<Tag>[], ...tags: Tag[]): boolean {
  for (const { tag } of marks) if (tag !== undefined && tags.includes(tag)) return true;
  return false;
}

/** A set of single words, in which `word~` stands for its regular endings too. */
export function wordSet(words: string): ReadonlySet<string> {
  const listed = words.split(/\s+/).filter(Boolean);
  return new Set(listed.flatMap((word) => (word.endsWith('~') ? inflections(word.slice(0, -1)) : word)));
}
