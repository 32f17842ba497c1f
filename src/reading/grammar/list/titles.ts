import type { Numbering } from '../text/numbering.ts';
import { wordSet } from '../text/phrases.ts';
import { isCapitalised, tokenize, joinCompounds, type Token } from '../text/tokens.ts';

const LINKS = wordSet('and of for in to the with on a an at from / - :');

/** A capital on one of these starts another requisite, and no title. */
const NEVER_IN_TITLES = wordSet(`permission consent approval instructor standing junior sophomore or equivalent minimum
  completion concurrent concurrently prerequisite corequisite recommended required students must may not credit gpa
  admission either one majors only placement`);

function sameWords(tokens: readonly Token[], at: number, title: string | undefined): number {
  const words = joinCompounds(tokenize(title ?? '', { start: 0, end: title?.length ?? 0 }));
  return words.length > 0 && words.every((word, offset) => tokens[at + offset]?.word === word.word) ? words.length : 0;
}

function capitalisedRun(tokens: readonly Token[], at: number): number {
  let length = 0;
  for (let offset = 0, token = tokens[at]; token; token = tokens[at + ++offset]) {
    const isLink = LINKS.has(token.word);
    if (NEVER_IN_TITLES.has(token.word) || (isLink && offset === 0 && !isCapitalised(token))) break;
    if (token.word === 'and' && (offset === 0 || /^(?:senior|graduate)$/.test(tokens[at + offset + 1]?.word ?? '')))
      break;
    if (isLink) continue;
    if (!isCapitalised(token) && !(length === offset && length > 0 && /^[1-9]$/.test(token.text))) break;
    // A word before a number is a spelled-out subject, and a lone letter is a grade or part of a code.
    if (/^\d\d/.test(tokens[at + offset + 1]?.text ?? '') || (offset === 0 && /^[A-Z]{1,3}[+-]?$/.test(token.text)))
      break;
    length = offset + 1;
  }
  return length;
}

/** Drops the title that a catalog prints after a code, so that its "and" is not taken for the list's. */
export function withoutTitles(tokens: readonly Token[], numbering: Numbering): Token[] {
  const kept: Token[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    kept.push(token);
    const code = token.mention?.codes[0];
    if (code === undefined) continue;
    const pause = /^[,:-]$/.test(tokens[at + 1]?.word ?? '') ? 1 : 0;
    const from = at + 1 + pause;
    if (!isCapitalised(tokens[from])) continue;
    const printed = sameWords(tokens, from, numbering.titleOf(code));
    const length = printed || (tokens[at + 1]?.word === ',' ? 0 : capitalisedRun(tokens, from));
    if (length > 0) at += pause + length;
  }
  return kept;
}
