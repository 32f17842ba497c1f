import { STANDINGS, type Audience, type Standing, type StatedAudience } from '../domain/availability.ts';
import type { Entry } from '../domain/catalog.ts';
import { overlaps, quoteSpan } from '../domain/source.ts';

const STANDING_WORDS: readonly (readonly [RegExp, readonly Standing[]])[] = [
  [/\b(?:freshm[ae]n|first[- ]years?|fr)\b/g, ['first-year']],
  [/\b(?:sophomores?|second[- ]years?|so)\b/g, ['sophomore']],
  [/\b(?:juniors?|third[- ]years?|jr)\b/g, ['junior']],
  [/\b(?:seniors?|fourth[- ]years?|sr)\b/g, ['senior']],
  [/\bupper[- ](?:division|class)\b/g, ['junior', 'senior']],
  [/\b(?:graduates?|grad|gr)\b/g, ['graduate']],
];
const FILLERS =
  /\b(?:and|class|classes|classification|level|limited|only|open|or|restricted|standing|status|students?|to|with)\b|[,;:/.]/g;
const AND_ABOVE = /\b(?:or|and) (?:above|higher)\b|\bat least\b/;
const MAJORS = /^(?:([a-z &]+) majors?(?: only)?|majors?: ([a-z ,&]+))$/;

const OPEN_TO = /\b(?:open only to|restricted to|limited to|open to(?=[^.;\n]* only\b)) ([^.;\n]+)/i;
const STANDING =
  /(?<=(?:requisites?:|[;,]| and) )((?:(?:first-year|freshman|sophomore|junior|senior|graduate|upper-division)(?:,? or |, )?)+ (?:standing|status)(?: or (?:above|higher))?)(?=[.;,\n]|$| and | or (?:consent|permission))/i;
const WAIVER = /,? (?:or|except) (?:by |with )?(?:the )?(?:consent|permission|approval)\b.*/i;

/** Reads a list of standings, or one of majors. Undefined unless all of its words are understood. */
export function audienceIn(restriction: string): Audience | undefined {
  const text = restriction.toLowerCase().replace(/\s+/g, ' ').trim();
  const named = new Set<Standing>();
  let rest = text.replace(AND_ABOVE, '');
  for (const [pattern, standings] of STANDING_WORDS) {
    const shorter = rest.replace(pattern, '');
    if (shorter !== rest) for (const standing of standings) named.add(standing);
    rest = shorter;
  }
  if (named.size === 0) {
    const [, before, after] = MAJORS.exec(text) ?? [];
    const majors = (before ?? after)?.split(/, | or /);
    return majors && !/\b(?:non|not|no|except)\b/.test(text) ? { majors } : undefined;
  }
  if (rest.replace(FILLERS, '').trim() !== '') return undefined;
  const lowest = STANDINGS.findIndex((standing) => named.has(standing));
  return {
    standings: AND_ABOVE.test(text) ? STANDINGS.slice(lowest) : STANDINGS.filter((standing) => named.has(standing)),
  };
}

/** Whom an entry limits its course to. */
export function audienceOf({ prose }: Entry): StatedAudience | undefined {
  const listed = OPEN_TO.exec(prose.text);
  const match = listed ?? STANDING.exec(prose.text);
  if (!match) return undefined;
  const span = { start: match.index, end: match.index + match[0].length };
  const evidence = quoteSpan(prose, span);
  const before = /[^.\n]*$/.exec(prose.text.slice(Math.max(0, span.start - 300), span.start))?.[0] ?? '';
  const sentence = before + (/^[^.\n]*/.exec(prose.text.slice(span.start))?.[0] ?? '');
  if (!evidence || /\b(?:not|recommended|preferred|suggested)\b/i.test(sentence)) return undefined;
  const words = (match[1] ?? '').replace(WAIVER, '');
  // A prerequisite of "junior standing" is a floor, where "open only to juniors" is a list.
  const audience = audienceIn(listed || AND_ABOVE.test(words) ? words : `${words} or above`);
  const inDoubt = prose.doubts?.some((doubt) => overlaps(doubt, span));
  return {
    audience: inDoubt ? undefined : audience,
    waivable: /\bor\b/.test(sentence.replace(words, '')) || WAIVER.test(sentence),
    evidence,
  };
}
