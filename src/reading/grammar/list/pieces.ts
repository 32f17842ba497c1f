import { tokensOf, type Mark } from '../text/phrases.ts';
import { codesIn, type Token } from '../text/tokens.ts';
import { areOneCondition } from './conditions.ts';
import type { Element } from './grouping.ts';
import { standsBefore } from './qualifiers.ts';
import type { ListTag } from './vocabulary.ts';

export type Run = Mark<ListTag>[];
export type Piece = Run | Exclude<Element, { type: 'item' }>;

function isEnumerator(token: Token | undefined, next: Token | undefined): boolean {
  return (
    token?.inner?.length === 1 && /^(?:[a-h1-9]|i{1,3}|iv)$/.test(token.inner[0]?.text ?? '') && next !== undefined
  );
}

export function namesCourses(run: Run): boolean {
  return run.some((mark) => mark.tag === undefined && codesIn(mark.tokens).length > 0);
}

/** "Or concurrent enrollment in B" is a joiner and then a timing. */
function withJoinersFree(marks: readonly Mark<ListTag>[]): Mark<ListTag>[] {
  return marks.flatMap((mark) => {
    if (!standsBefore(mark.tag) || mark.tokens[0]?.word !== 'or') return mark;
    return [
      { tag: 'or' as const, tokens: mark.tokens.slice(0, 1) },
      { ...mark, tokens: mark.tokens.slice(1) },
    ];
  });
}

function cut(marks: readonly Mark<ListTag>[]): Piece[] {
  const pieces: Piece[] = [];
  marks.forEach((mark, at) => {
    const { tag, tokens } = mark;
    const last = pieces.at(-1);
    const coursesFollow = (): boolean =>
      namesCourses(marks.slice(at + 1, at + 4)) || isEnumerator(marks[at + 1]?.tokens[0], tokens[0]);
    if (tag === 'and' || tag === 'or' || tag === 'and/or' || tag === ',' || tag === ';') pieces.push({ type: tag });
    else if (isEnumerator(tokens[0], marks[at + 1]?.tokens[0]) && !(Array.isArray(last) && namesCourses(last))) {
      if (Array.isArray(last) && last.every((earlier) => earlier.tag !== undefined)) pieces.pop();
      pieces.push({ type: 'enumerator' });
    } else if ((tag === 'choice' || tag === 'every') && coursesFollow()) {
      const count = tag === 'every' ? 'all' : (tokens.find((token) => token.value !== undefined)?.value ?? 1);
      const closed = tokens.some((token) => /^(?:following|these|among|from)$/.test(token.word));
      const lead =
        Array.isArray(last) && last.every((earlier) => earlier.tag !== undefined) ? (pieces.pop() as Run) : [];
      pieces.push({ type: 'quantifier', count, closed }, [...lead, mark]);
    } else if (Array.isArray(last)) last.push(mark);
    else pieces.push([mark]);
  });
  return pieces;
}

export function isCondition(piece: Piece | undefined): boolean {
  return Array.isArray(piece) && !namesCourses(piece) && piece.some((mark) => mark.tag === undefined);
}

function withWholeConditions(pieces: readonly Piece[]): Piece[] {
  const merged: Piece[] = [];
  for (const piece of pieces) {
    const [left, joiner] = merged.slice(-2);
    const between =
      joiner && !Array.isArray(joiner) && /^(?:and|or|and\/or|,)$/.test(joiner.type) ? joiner.type : undefined;
    if (
      between &&
      Array.isArray(left) &&
      Array.isArray(piece) &&
      [left, piece].every(isCondition) &&
      areOneCondition(tokensOf(left), between, tokensOf(piece))
    ) {
      merged.splice(-2, 2, [...left, ...piece]);
    } else merged.push(piece);
  }
  return merged;
}

/** Cuts a list into runs of words, each a requisite or a qualifier, and what stands between them. */
export function piecesOf(marks: readonly Mark<ListTag>[]): Piece[] {
  return withWholeConditions(cut(withJoinersFree(marks)));
}
