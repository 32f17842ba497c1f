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
  return token?.mention && beforeLast?.word === 'placement' && isAmong(last, 'in into') ? 'level' : undefined;
}

/** Gives a token the word that it stands for in a list, where its neighbours show that. */
export function respelled(tokens: readonly Token[], own: CourseCode): Token[] {
  return tokens.map((token, at) => {
    const sense = senseAt(tokens, at, own);
    return sense === undefined ? token : tokenOf(token.text, sense, token, token.glued);
  });
}
