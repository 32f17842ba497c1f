import type { CourseCode } from '../../../domain/course-code.ts';
import type { Context } from '../claim.ts';
import { isAmong, Marked } from '../text/marked.ts';
import type { Mark } from '../text/phrases.ts';
import type { RestrictionMeaning } from './meaning.ts';
import type { RestrictionTag } from './vocabulary.ts';

export type Words = Marked<RestrictionTag>;

export interface Surroundings {
  readonly lead: string;
  readonly sentence: Words;
  /** The courses of the clause before, which "it" or a missing subject stands for. */
  readonly earlier: readonly CourseCode[];
  /** It stands under a label of requisites or restrictions, and so is surely about them. */
  readonly labelled: boolean;
  readonly context: Context;
}

/** A clause on registration, as the constructions see it. A negation governs what follows it, up to a "without" or "and". */
export class RestrictionClause extends Marked<RestrictionTag> {
  readonly around: Surroundings;
  private readonly denied: ReadonlySet<Mark<RestrictionTag>>;

  constructor(marks: readonly Mark<RestrictionTag>[], around: Surroundings) {
    super(marks);
    this.around = around;
    let isDenied = around.lead === 'not' || around.lead === 'rather';
    this.denied = new Set(
      marks.filter(({ tag, tokens }, at) => {
        const startsAnew =
          tag === undefined &&
          (tokens[0]?.word === 'and' ||
            (tokens[0]?.word === ',' && isAmong(marks[at + 1]?.tokens[0], 'still merely just')) ||
            (tokens[0]?.word === ',' &&
              marks[at + 1]?.tokens[0]?.mention !== undefined &&
              marks[at - 1]?.tag === 'prerequisite'));
        isDenied = tag === 'not' || (isDenied && tag !== 'without' && !startsAnew);
        return isDenied;
      }),
    );
  }

  affirms(...tags: RestrictionTag[]): boolean {
    return this.marks.some((mark) => mark.tag !== undefined && tags.includes(mark.tag) && !this.denied.has(mark));
  }

  denies(...tags: RestrictionTag[]): boolean {
    return [...this.denied].some((mark) => mark.tag !== undefined && tags.includes(mark.tag));
  }

  /** The clause less its negations, for one in which they belong to another verb. */
  withoutNegation(lead = this.around.lead): RestrictionClause {
    return new RestrictionClause(
      this.marks.filter(({ tag }) => tag !== 'not'),
      { ...this.around, lead },
    );
  }

  /** The courses that it is about: its own, or else those of the clause before. */
  get subject(): readonly CourseCode[] {
    return this.courses.length > 0 ? this.courses : this.around.earlier;
  }

  /** Whether it shuts somebody out: "may not register" or "is blocked", but not "is not blocked". */
  get shutsOut(): boolean {
    return (
      this.marks.filter(({ tag }) => tag === 'not' || tag === 'bar').length === 1 && !this.denies('need', 'enforce')
    );
  }
}

/** Reads a clause, or passes with undefined. */
export type Construction = (clause: RestrictionClause) => RestrictionMeaning[] | undefined;
