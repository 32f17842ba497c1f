import { overlaps, type Evidence, type Passage } from '../../domain/source.ts';
import { parseGrading } from '../values/codes.ts';
import { creditsBetween, parseCredits } from '../values/credits.ts';
import type { EntryText } from './entry.ts';
import { FIGURES } from './title-line.ts';

const WORD = String.raw`(?:(?:semester|quarter|total|course) )?(?:credit hours?|credit hrs?\.?|credits?|units?|cr\.? hrs?\.?|cr\b\.?)(?:\(s\))?|(?:semester|quarter) hours?(?:\(s\))?`;
const ENDS = String.raw`(?![\d/]|[-.]\d| (?:of|in|toward|from|at|must|may|are|is|required|min|max)\b)`;
/** The surest first. Each finds a statement of the entry's own credits, and not `6 credits of chemistry`. */
const CREDIT_STATEMENTS = [
  String.raw`^min(?:imum)?\.? (?:${WORD}):? [\d.]+[ ,;/]+max(?:imum)?\.? (?:${WORD}):? [\d.]+$`,
  String.raw`^\(?(?:${WORD}):? ?\(?${FIGURES}\)?${ENDS}`,
  String.raw`^\(?(?:credit: )?${FIGURES} ?(?:${WORD})\)?(?=$|[.,;] | ?\(|\.$|(?<=\)) | (?:lecture|lab|class|contact)\b)`,
  String.raw`(?<= )(?<!(?:max|maximum|min|minimum|repeat|repeatable|lab|lecture|additional|billing|contact|load|ceu|of|for)\.? )(?:${WORD}): ?${FIGURES}${ENDS}`,
  // After weekly hours: `(2-3) Cr. 3.` and `3 lecture hours. 3 credits.`
  String.raw`(?<=^\([\d.-]{3,9}\) )cr\. ${FIGURES}|(?<=\d (?:\w{3,12} )?hours?[.;] )${FIGURES} credits?(?=\.)`,
  String.raw`(?<=\. )\(?${FIGURES} (?:${WORD})\)?(?=\.?$)`,
  String.raw`^\(${FIGURES}\)|^(?:hours: ?${FIGURES}|\(?(?:credit: )?${FIGURES} (?:hours?|hrs?)\)?)(?=\.?$)`,
  String.raw`^(?:${WORD}): .{1,30}$`,
].map((source) => new RegExp(source, 'i'));
const BOUND =
  /^(?:(min|max)(?:imum)?\.? (?:credits?|units?|credit hours?)|(?:credits?|units?|credit hours?) (min|max)(?:imum)?):? ([\d.]+)$/i;
/** More figures, which change what the first means: `2 & 4`, `3+1`, `1 through 6`, `3 undergraduate; 4 graduate`. */
const MORE_FIGURES =
  /^(?: ?(?:[&+:x×]|and|through|thru|(?:credits?|units?|hours?) (?:to|or)) ?\d| ?½| (?:for )?(?:under)?graduate[^.\d]{0,20}\d)/i;
const GRADING = /^(?:grad(?:e|ing) (?:modes?|basis|options?|type|status|method)|grading)(?:\(s\))?: (.+?)\.?$/i;

const printed = ({ label, text }: Passage): string => (label ? `${label}: ${text}` : text);

type Body = Pick<EntryText, 'credits' | 'creditsInWords' | 'doubtfulCredits' | 'grading' | 'passages'>;

function boundsIn(passages: readonly Passage[]): Body | undefined {
  const bounds = passages.flatMap((passage) => {
    const [, first, second, figure] = BOUND.exec(printed(passage)) ?? [];
    return figure ? [{ passage, figure, end: (first ?? second)?.toLowerCase() }] : [];
  });
  const [least, most] = ['min', 'max'].map((end) => bounds.find((bound) => bound.end === end));
  if (!least) return undefined;
  return {
    credits: { ...least.passage.from, quote: bounds.map(({ passage }) => printed(passage)).join(' ') },
    creditsInWords: creditsBetween(least.figure, most?.figure),
    doubtfulCredits: bounds.some(({ passage }) => passage.doubts?.length),
    passages: passages.filter((passage) => !bounds.some((bound) => bound.passage === passage)),
  };
}

function creditsIn(passages: readonly Passage[]): Body | undefined {
  for (const pattern of CREDIT_STATEMENTS) {
    for (const passage of passages) {
      const text = printed(passage);
      const match = pattern.exec(text);
      if (
        !match ||
        (passage.continues && !match[0].includes(':')) ||
        (match.index > 0 && /(?:pre|co)-?req/i.test(text.slice(0, match.index)) && !match[0].includes(':'))
      )
        continue;
      const goesOn = MORE_FIGURES.test(text.slice(match.index + match[0].length));
      const statement = goesOn ? text.slice(match.index).replace(/\. .*/, '') : match[0];
      const isWhole =
        statement.length >= text.length - 1 ||
        (parseCredits(text) !== undefined && !/max|repeat|exceed|taken/i.test(text));
      const span = { start: match.index, end: match.index + statement.length };
      return {
        credits: { ...passage.from, quote: isWhole ? text : statement },
        creditsInWords: statement.replace(/^credit: /i, ''),
        doubtfulCredits: passage.doubts?.some((doubt) => overlaps(doubt, span)),
        passages: isWhole ? passages.filter((other) => other !== passage) : passages,
      };
    }
  }
  return undefined;
}

/** `Maximum Credits: 4` under `Credits: 1` tops a range on one campus, and limits repeats on another. */
function withMaximumInDoubt(body: Body): Body {
  const [first] = body.passages;
  const [, before, after, figure] = (first && BOUND.exec(printed(first))) ?? [];
  const [range] = parseCredits(body.credits?.quote ?? '') ?? [];
  if (!first || !body.credits || !range || range.min !== range.max || (before ?? after)?.toLowerCase() !== 'max')
    return body;
  return Number(figure) > range.max ? { ...body, creditsInWords: `${body.credits.quote} ${printed(first)}` } : body;
}

/** A grading line that isn't understood stays prose, for the prose reader. */
function gradingIn(passages: readonly Passage[]): Evidence | undefined {
  for (const passage of passages) {
    const quote = GRADING.exec(printed(passage))?.[1];
    if (quote && !passage.doubts?.length && quote.split(/[,;]| or /).every((part) => parseGrading(part)))
      return { ...passage.from, quote };
  }
  return undefined;
}

/** Takes the fields out of the paragraphs under a heading. `credits` are those that the heading gave. */
export function readBody(passages: readonly Passage[], credits: Evidence | undefined): Body {
  const body = credits ? { credits, passages } : (boundsIn(passages) ?? creditsIn(passages) ?? { passages });
  return { ...withMaximumInDoubt(body), grading: gradingIn(passages) };
}
