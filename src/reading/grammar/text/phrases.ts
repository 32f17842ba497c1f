import { isGrade, isWord, type Token } from './tokens.ts';

/*
 * A phrase is a few words, matched against tokens:
 *   a b      a, then b            (a|b c)  a, or b c        [a|b]  a, b or nothing
 *   waive~   any regular ending   #course #number #year #grade #word a token of that class
 */
type Pattern = string | { readonly words: ReadonlySet<string> } | { readonly options: readonly (readonly Pattern[])[] };

const CLASSES: Record<string, (token: Token) => boolean> = {
  '#number': (token) => token.value !== undefined,
  '#grade': isGrade,
  '#year': (token) => /^(?:19|20)\d\d$/.test(token.text),
  '#word': isWord,
};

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

/** Every place at which a match of the sequence that starts at `from` can end. */
function endsOf(sequence: readonly Pattern[], tokens: readonly Token[], from: number): number[] {
  let ends = [from];
  for (const pattern of sequence) {
    const next: number[] = [];
    for (const at of ends) {
      const token = tokens[at];
      if (typeof pattern === 'string') {
        if (token && (token.word === pattern || CLASSES[pattern]?.(token))) next.push(at + 1);
      } else if ('words' in pattern) {
        if (token && pattern.words.has(token.word)) next.push(at + 1);
      } else {
        for (const option of pattern.options) next.push(...endsOf(option, tokens, at));
      }
    }
    if (next.length === 0) return next;
    ends = next.length > 1 ? [...new Set(next)] : next;
  }
  return ends;
}

/** The words that a match can start with. An empty word means that the sequence can match nothing at all. */
function firstWords(sequence: readonly Pattern[]): string[] {
  const [head, ...rest] = sequence;
  if (head === undefined) return [''];
  const words =
    typeof head === 'string' ? [head] : 'words' in head ? [...head.words] : head.options.flatMap(firstWords);
  return words.includes('') ? [...words.filter(Boolean), ...firstWords(rest)] : words;
}

/** A stretch of tokens and what it means. A token that no phrase covers has no tag. */
export interface Mark<Tag> {
  readonly tag: Tag | undefined;
  readonly tokens: readonly Token[];
}

/** Marks tokens from left to right, with the longest phrase at each place; the first listed wins a tie. */
export type Vocabulary<Tag> = (tokens: readonly Token[]) => Mark<Tag>[];

interface Phrase<Tag> {
  readonly tag: Tag;
  readonly sequence: readonly Pattern[];
  readonly order: number;
}

function indexPhrases<Tag extends string>(table: Record<Tag, readonly string[]>): Map<string, Phrase<Tag>[]> {
  const index = new Map<string, Phrase<Tag>[]>();
  let order = 0;
  for (const [tag, lines] of Object.entries<readonly string[]>(table)) {
    for (const sequence of lines.flatMap((line) => parseOptions(line.match(/[()[\]|]|[^\s()[\]|]+/g) ?? []))) {
      const phrase = { tag: tag as Tag, sequence, order: order++ };
      for (const word of new Set(firstWords(sequence))) index.set(word, [...(index.get(word) ?? []), phrase]);
    }
  }
  return index;
}

export function vocabulary<Tag extends string>(table: Record<Tag, readonly string[]>): Vocabulary<Tag> {
  let built: Map<string, Phrase<Tag>[]> | undefined;
  return (tokens) => {
    const index = (built ??= indexPhrases(table));
    const marks: Mark<Tag>[] = [];
    for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
      let best: Phrase<Tag> | undefined;
      let bestEnd = at;
      for (const key of [token.word, token.value !== undefined && '#number', isGrade(token) && '#grade']) {
        for (const phrase of (key && index.get(key)) || []) {
          const end = Math.max(at, ...endsOf(phrase.sequence, tokens, at));
          if (end > bestEnd || (best && end === bestEnd && phrase.order < best.order)) [best, bestEnd] = [phrase, end];
        }
      }
      const end = Math.max(bestEnd, at + 1);
      marks.push({ tag: best?.tag, tokens: tokens.slice(at, end) });
      at = end;
    }
    return marks;
  };
}

export function tokensOf(marks: readonly Mark<unknown>[]): Token[] {
  return marks.flatMap((mark) => mark.tokens);
}

export function hasTag<Tag>(marks: readonly Mark<Tag>[], ...tags: Tag[]): boolean {
  return marks.some((mark) => mark.tag !== undefined && tags.includes(mark.tag));
}

/** A set of single words, in which `word~` stands for its regular endings too. */
export function wordSet(words: string): ReadonlySet<string> {
  const listed = words.split(/\s+/).filter(Boolean);
  return new Set(listed.flatMap((word) => (word.endsWith('~') ? inflections(word.slice(0, -1)) : word)));
}
