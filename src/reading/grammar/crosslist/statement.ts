import { numberOf, type CourseCode } from '../../../domain/course-code.ts';
import { figuresIn } from '../../../domain/course-number.ts';
import type { Context, Parsed } from '../claim.ts';
import { withoutTitles } from '../list/titles.ts';
import { clausesOf, hasVerb, HISTORY, type Clause } from '../text/clauses.ts';
import { isAmong, Marked } from '../text/marked.ts';
import { introducesList } from '../text/statements.ts';
import { codesIn, isWord, type Token } from '../text/tokens.ts';
import { opensWithCodes, readDescribed } from './described.ts';
import { readLabelled } from './labelled.ts';
import { phrasesOf } from './lists.ts';
import { doubt, type CrosslistClaim, type Found } from './meaning.ts';
import { markCrosslist } from './vocabulary.ts';

function split(tokens: readonly Token[]): Clause[] {
  return clausesOf(tokens, {
    isRemark: (inner) =>
      inner.some((token) => isWord(token) && token.word.length > 2 && !isAmong(token, 'and crosslisted')) ||
      (inner.length > 1 && isAmong(inner[0], 'crosslisted')),
    // Semicolons may part the codes of a list, and "not only A but also B" is one list.
    staysShut: (word, rest) =>
      (word === ';' && rest[0]?.mention !== undefined && !isWord(rest[1]) && !hasVerb(rest)) ||
      (word === 'but' && isAmong(rest[0], 'also')),
  });
}

/** A bracket speaks of the course that it follows. */
function antecedentOf(clause: Clause, tokens: readonly Token[]): CourseCode[] {
  const start = clause.tokens[0]?.start ?? 0;
  const at = tokens.findIndex((token) => token.inner !== undefined && token.start < start && start < token.end);
  return codesIn(tokens.slice(Math.max(0, at - 1), Math.max(0, at)));
}

/** "Prereq: A 101 (Cross-listed with B 268)": partners mostly share a number, which shows whose the listing is. */
function afterRequisite(found: Found, requisites: readonly CourseCode[], own: CourseCode): Found[] {
  const [, meaning] = found;
  const isLike = (course: CourseCode): boolean =>
    meaning.kind === 'partners' &&
    meaning.courses.some((code) => figuresIn(numberOf(code)) === figuresIn(numberOf(course)));
  if (requisites.some(isLike)) return [];
  return [isLike(own) ? found : doubt("the listing may be the course's, or its requisite's")];
}

/** What an entry's statements say on its other codes. */
export function readCrosslist(statements: readonly Parsed[], { entry, numbering }: Context): CrosslistClaim[] {
  let earlier: readonly CourseCode[] = [];
  let followsAnEnd = false;
  return statements.flatMap(({ tokens, label, paragraph, sentence }) => {
    const strict = (label ?? paragraph) === 'crosslist';
    if (paragraph === undefined && label === undefined && opensWithCodes(tokens, entry.course)) {
      const [construction, meaning] = doubt('codes stand alone, and may or may not be partners');
      return { ...meaning, construction, sentence };
    }
    const found = split(withoutTitles(tokens, numbering)).flatMap((clause, at): Found[] => {
      const lead = clause.lead === 'except' && isAmong(clause.tokens[0], 'that') ? 'but' : clause.lead;
      const words = new Marked(markCrosslist(clause.tokens.flatMap((token) => token.inner ?? token)));
      if (strict) {
        return phrasesOf(words).flatMap((phrase) => {
          const near = lead === '(' ? antecedentOf(clause, tokens) : [];
          const around = { lead, earlier: near.length > 0 ? near : earlier, own: entry.course, opens: at === 0 };
          // "A has lapsed. B has not": the negation is of the verb before.
          const isElliptical =
            followsAnEnd && (phrase.courses.length > 0 || phrase.has('pick')) && phrase.tokens.at(-1)?.word === 'not';
          const meanings = isElliptical
            ? [doubt('it is not clear which listings still hold')]
            : readLabelled(phrase, around);
          followsAnEnd = meanings.some(([, { kind }]) => kind === 'retired');
          const others = phrase.courses.filter((code) => code !== entry.course);
          if (others.length > 0 && lead !== '(' && lead !== HISTORY)
            earlier = meanings[0]?.[1].kind === 'overlaps' ? [] : others;
          return meanings;
        });
      }
      const described = readDescribed(words, entry.course);
      if (described && lead === '(' && introducesList(label))
        return afterRequisite(
          described,
          tokens.flatMap(({ mention }) => mention?.codes ?? []),
          entry.course,
        );
      const hasEnded =
        !described && lead !== '' && earlier.length > 0 && (words.has('inactive', 'future') || lead === 'except');
      if (described?.[1].kind === 'partners') earlier = described[1].courses;
      return hasEnded ? [doubt('a listing may have ended')] : described ? [described] : [];
    });
    if (!strict) earlier = [];
    const excepts =
      found.some(([, { kind }]) => kind === 'partners') && tokens.some((token) => token.word === 'except');
    return found
      .filter(([, { kind }]) => !(excepts && kind === 'alone'))
      .map(([construction, meaning]) => ({ construction, sentence, ...meaning }));
  });
}
