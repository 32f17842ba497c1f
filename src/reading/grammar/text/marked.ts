import type { CourseCode } from '../../../domain/course-code.ts';
import { hasTag, tokensOf, type Mark } from './phrases.ts';
import { codesIn, type Token } from './tokens.ts';

/** A stretch of words with its phrases marked, and the questions that constructions ask of it. */
export class Marked<Tag extends string> {
  readonly marks: readonly Mark<Tag>[];
  readonly tokens: readonly Token[];
  readonly courses: readonly CourseCode[];

  constructor(marks: readonly Mark<Tag>[]) {
    this.marks = marks;
    this.tokens = tokensOf(marks);
    this.courses = codesIn(this.tokens);
  }

  has(...tags: Tag[]): boolean {
    return hasTag(this.marks, ...tags);
  }

  /** The place of the first mark with one of the tags, or -1. */
  at(...tags: Tag[]): number {
    return this.marks.findIndex((mark) => mark.tag !== undefined && tags.includes(mark.tag));
  }

  /** Whether it holds one of the words, which are separated by spaces. */
  says(words: string): boolean {
    return this.tokens.some((token) => isAmong(token, words));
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
  return token !== undefined && ` ${words} `.includes(` ${token.word} `);
}
