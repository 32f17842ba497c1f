import { STANDING } from '../list/conditions.ts';
import { vocabulary, type Mark } from '../text/phrases.ts';
import type { Token } from '../text/tokens.ts';

const LEAVE = '(permission|consent|approval|audition)';
const SOME_WORDS = '[#word] [#word] [#word] [#word]';
const PEOPLE = `(students|majors|minors|candidates|${STANDING})`;

const markSigns = vocabulary({
  harmless: [
    '(is|are) required to (register|enroll) (for|in) | no (audition|permission|consent|approval) | informed consent | #word by consent | not (limited to|only)',
  ],
  leave: [
    `(by|require~|need~|obtain|only with) [the|a|an] [special|prior|written] ${LEAVE}`,
    `${LEAVE} [(of|from|by) ${SOME_WORDS}] [is] (required|needed|necessary|only)`,
  ],
  limit: [
    `${PEOPLE} only | only (for|to) ${SOME_WORDS} ${PEOPLE} | (limited to|restricted to|reserved for) ${SOME_WORDS} ${PEOPLE}`,
    '(admission|enrollment|registration) is by | (required|needed) (to|for) (register|enroll|registration|enrollment)',
    'must be #number [years] (or older|old|of age) | before they can (be enrolled|enroll|register) | auditions are held',
    'open only | only (open|available) to | standing [is] required | (preparation|r) :',
  ],
});

/**
 * Words that hardly ever stand in a catalog but to restrict a course, however the rest of the sentence is built.
 * A clause that has them is never read as silence.
 */
export function signOfRule(tokens: readonly Token[]): 'leave' | 'limit' | undefined {
  const capsSeats = (mark: Mark<unknown>): boolean =>
    mark.tokens[0]?.word !== 'must' && mark.tokens.some((token) => token.value !== undefined);
  const tag = markSigns(tokens).find((mark) => mark.tag === 'leave' || (mark.tag === 'limit' && !capsSeats(mark)))?.tag;
  return tag === 'harmless' ? undefined : tag;
}
