import type { CourseCode } from '../../../domain/course-code.ts';
import { isAmong } from '../text/marked.ts';
import { codesIn, tokenOf, type Token } from '../text/tokens.ts';

const namesCourse = (token: Token | undefined): boolean => token !== undefined && codesIn([token]).length > 0;

function senseAt(tokens: readonly Token[], at: number, own: CourseCode): string | undefined {
  const [beforeLast, last, token, next] = [tokens[at - 2], tokens[at - 1], tokens[at], tokens[at + 1]];
  // "(A, B)/ C"
  if (token?.word === '/')
    return namesCourse(last) && (namesCourse(next) || tokens[at + 2]?.word === '%') ? 'or' : undefined;
  // "48 units, including A and B"
  if (token?.word === 'including')
    return isAmong(last?.word === ',' ? beforeLast : last, 'units credits hours') ? 'and' : undefined;
  if (token?.mention && token.text === own && last?.word === 'with') return 'this';
  // "Placement into A" asks for a score, and not for the course.
  if (!token?.mention || beforeLast?.word !== 'placement' || !isAmong(last, 'in into')) return undefined;
  // But for "field placement in A", "completion of or placement into A" and "placement into A or B".
  const mayAskForIt =
    isAmong(tokens[at - 3], 'field clinical concurrent') || isAmong(tokens[at - 4], 'of in') || tokens[at + 2]?.mention;
  return mayAskForIt ? undefined : 'level';
}

/** Gives a token the word that it stands for in a list, where its neighbours show that. */
export function respelled(tokens: readonly Token[], own: CourseCode): Token[] {
  return tokens.map((token, at) => {
    const sense = senseAt(tokens, at, own);
    return sense === undefined ? token : tokenOf(token.text, sense, token, token.glued);
  });
}
