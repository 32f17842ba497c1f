import { groupBy } from '../../domain/group-by.ts';
import { tokensOf, type Language } from '../language.ts';
import { mapLines, wholeWordsOf, type Block, type Word } from '../text.ts';

/** The backing that is enough for a word which the page surely has elsewhere. Codes differ by one letter. */
const FAMILIAR = { word: 0.6, code: 0.85 };
/** A word this frequent on a page is likelier than a look-alike that stands there once. */
const FREQUENT = 3;

const isCode = (token: string): boolean => /^\p{Lu}{2,}$/u.test(token);

/** Judges each word again by its page: a broken one as a whole, a name by its other places, `horn` among ten `born`. */
export function judgeInContext(blocks: readonly Block[], language: Language): Block[] {
  const wholes = wholeWordsOf(blocks).map((parts) => ({
    parts,
    tokens: tokensOf(parts.map(({ text }, at) => (at < parts.length - 1 ? text.slice(0, -1) : text)).join('')),
    backing: Math.min(...parts.map(({ confidence }) => confidence)),
  }));
  const sure = groupBy(
    wholes.flatMap(({ parts, tokens, backing }) =>
      parts.some(({ doubt }) => doubt) ? [] : tokens.filter((token) => backing >= language.leastBacking(token)),
    ),
    (token) => token,
  );
  const countOf = (token: string): number => sure.get(token)?.length ?? 0;
  const frequent = new Set([...sure.keys()].filter((token) => countOf(token) >= FREQUENT).map(language.shapeOf));
  const codes = groupBy(
    wholes.flatMap(({ tokens, backing }) => (backing >= FAMILIAR.code ? tokens.filter(isCode) : [])),
    (token) => token,
  );
  const doubts = new Map<Word, Word['doubt']>();
  for (const { parts, tokens, backing } of wholes) {
    if (parts.some(({ doubt }) => doubt && doubt !== 'faint')) continue;
    // No dictionary has a code, and Tesseract is seldom sure of capitals, so being read alike often is enough.
    const isFamiliar = (token: string): boolean =>
      isCode(token)
        ? backing >= FAMILIAR.code && (codes.get(token)?.length ?? 0) >= FREQUENT
        : backing >= FAMILIAR.word && /^\p{L}{2,}$/u.test(token) && countOf(token) > 0;
    const backed = tokens.every((token) => backing >= language.leastBacking(token) || isFamiliar(token));
    const alike = tokens.some((token) => countOf(token) === 1 && frequent.has(language.shapeOf(token)));
    for (const part of parts) doubts.set(part, backed ? (alike ? 'odd' : undefined) : 'faint');
  }
  return mapLines(blocks, (line) => ({
    ...line,
    words: line.words.map((word) => (doubts.has(word) ? { ...word, doubt: doubts.get(word) } : word)),
  }));
}
