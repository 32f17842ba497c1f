import { tokenOf, type Token } from './tokens.ts';

/** Deeper brackets than any catalog has are taken as unbalanced. */
const DEEPEST = 12;

/** Makes one `#group` token of each pair of brackets. A bracket that has no partner stays as it is. */
export function nestBrackets(tokens: readonly Token[]): Token[] {
  if (!tokens.some((token) => token.word === ')')) return [...tokens];
  const nested: Token[] = [];
  const open: number[] = [];
  for (const token of tokens) {
    const last = nested.at(-1);
    const from = token.word === ')' ? open.pop() : undefined;
    const opener = from === undefined ? undefined : nested[from];
    if (from !== undefined && opener) {
      const inner = nested.splice(from).slice(1);
      nested.push(tokenOf(opener.text, '#group', { start: opener.start, end: token.end }, opener.glued, { inner }));
    } else if (token.word === ')' && last && /^[1-9a-h]$/.test(last.text)) {
      // "1) … 2) …" numbers the parts of a list.
      nested[nested.length - 1] = tokenOf('(', '#group', { start: last.start, end: token.end }, false, {
        inner: [last],
      });
    } else {
      if (token.word === '(' && open.length < DEEPEST) open.push(nested.length);
      nested.push(token);
    }
  }
  return nested;
}

export function flatten(tokens: readonly Token[]): readonly Token[] {
  return tokens.some((token) => token.inner)
    ? tokens.flatMap((token) => (token.inner ? flatten(token.inner) : token))
    : tokens;
}
