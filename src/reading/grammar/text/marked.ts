import type { CourseCode } from '../../../domain/course-code.ts';
import { tokensOf, type Mark } from './phrases.ts';
import { codesIn, type Token } from './tokens.ts';

/** A stretch of words with its phrases marked, and the questions that constructions ask of it. */
export class Marked<Tag extends string> {
  readonly marks: readonly Mark<Tag>[];
  private knownTokens: readonly Token[] | undefined;
  private knownCourses: readonly CourseCode[] | undefined;

  constructor(marks: readonly Mark<Tag>[]) {
    this.marks = marks;
  }

  get tokens(): readonly Token[] {
    return (this.knownTokens ??= tokensOf(this.marks));
  }

  get courses(): readonly CourseCode[] {
    return (this.knownCourses ??= codesIn(this.tokens));
  }

  has(...tags: Tag[]): boolean {
    for (const { tag } of this.marks) if (tag !== undefined && tags.includes(tag)) return true;
    return false;
  }

  /** The place of the first mark with one of the tags, or -1. */
  at(...tags: Tag[]): number {
    return this.marks.findIndex((mark) => mark.tag !== undefined && tags.includes(mark.tag));
  }

  /** Whether it holds one of the words, which are separated by spaces. */
  says(words: string): boolean {
    const wanted = setOf(words);
    return this.tokens.some((token) => wanted.has(token.word));
  }

  /** Whether the mark at a place starts with one of the words. */
  saysAt(place: number, words: string): boolean {
    return isAmong(this.marks[place]?.tokens[0], words);
  }

  slice(from: number, to?: number): Marked<Tag> {
    return new Marked(this.marks.slice(Math.max(0, from), to === undefined ? undefined : Math.max(0, to)));
  }

  /** What stands before the first such mark: everything, if there is none. */
  before(...tags: Tag[]): Marked<Tag> {
    return this.has(...tags) ? this.slice(0, this.at(...tags)) : this;
  }

  /** What stands after the first such mark: nothing, if there is none. */
  after(...tags: Tag[]): Marked<Tag> {
    return this.slice(this.has(...tags) ? this.at(...tags) + 1 : this.marks.length);
  }
}

export function isAmong(token: Token | undefined, words: string): boolean {
  return token !== undefined && setOf(words).has(token.word);
}

/** The lists are all written in the grammar, so there are few. */
const WORD_SETS = new Map<string, ReadonlySet<string>>();

function setOf(words: string): ReadonlySet<string> {
  let set = WORD_SETS.get(words);
  if (!set) WORD_SETS.set(words, (set = new Set(words.split(' '))));
  return set;
}
