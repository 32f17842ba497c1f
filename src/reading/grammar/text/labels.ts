const PRE = String.raw`pre[- ]?(?:re)?q[a-z]*(?:\(s\))?`;
const CO = String.raw`c(?:o[- ]?)?req[a-z]*(?:\(s\))?`;
const ADVISED = '(?:(?:strongly|highly) )?(?:recommended|suggested|advisory|advised|desirable|preferred)';
const AND_OR = String.raw`-?\s?(?:\/|and\/or|and|&)\s?`;

/** The labels that catalogs print before a colon, each under what it introduces. The first that matches wins. */
const SPELLINGS = {
  recommended: [
    `${ADVISED}(?: (?:${PRE}(?:${AND_OR}${CO})?|${CO}|requisites?|prep[a-z]*|(?:course )?background|courses?|course ?work|prior [a-z]+))?`,
    `${PRE} \\(?(?:recommended|advisory|suggested|not enforced|unenforced)(?: only|[,;] (?:not |un)(?:enforced|required))?\\)?|(?:un|non-?)enforced ${PRE}|advisories|recommendations?(?:\\(s\\))?|rb`,
  ],
  beforeOrWith: [
    `(?:enforced )?(?:${PRE}|pre)(?:-? |-)or (?:${CO}|concurrent)(?: at enrol+ment)?|(?:${CO}|co)-? or ${PRE}|${PRE} with concurrency`,
    `concurrent ${PRE}|pre-?\\/${CO}|co-?\\/${PRE}|p or c`,
  ],
  pooled: [
    `(?:${PRE}|pre)${AND_OR}(?:${CO}(?: courses)?|restrictions?)|(?:course |enrol+ment |enforced )?requisites?(?:\\(s\\))?|enrol+ment requirements?`,
  ],
  prerequisite: [
    `(?:(?:required|enforced|course|mandatory|formal|official|strict|other|additional) )?${PRE}(?: courses?| at enrol+ment| with [a-d][-+]? or better)?|required preparation|pr[eé]alables?(?:\\(s\\))?|pq|(?<=^|: |\\d\\) )(?:(?:pre|p)(?=:(?! ?pass\\b))|(?:pre|pr|p)(?=\\.?:.{0,24}\\d))`,
  ],
  corequisite: [
    `(?:(?:required|enforced|course|mandatory) )?${CO}(?: courses?| at enrol+ment)?|(?:enforced )?concur(?:rent)?(?: (?:at )?enrol+ment)?|(?:^|(?<=; )(?!c: ?\\d))(?:co|c)(?=:.{0,12}\\d\\d)`,
  ],
  exclusion: [
    'anti-? ?req[a-z]*(?:\\(s\\))?|(?:credit |course )?exclusions?(?:\\(s\\))?|credit (?:only granted for|restrictions?)',
    'equivalen[a-z]+(?: courses?)?(?:\\(s\\))?|mutually exclusive|formerly|overlaps with',
  ],
  restriction: [
    '(?:(?:registration|enrol+ment|major|class|level) )?restrictions?(?:\\(s\\))?|restricted to|open only to',
    '(?:enrol+ment limitations?|limitations? on enrol+ment)(?!: ?\\d)',
  ],
  repeat: [
    'repeatability|repeatable(?: for (?:additional )?credit)?|repeat (?:limit|status|rules?|comments?|for credit|credit)|may be repeated',
  ],
  crosslist: [
    'cross[- ]?list(?:ed|ings?|s)?(?:\\(s\\))?(?: (?:with|as|to|courses?|numbers))?|same (?:course )?as|also (?:offered|listed|known) as',
    '(?:jointly offered|offered jointly) with|offered under|meets with|^also(?=: [a-z]+ ?\\d)',
  ],
  grading: ['grad(?:ing|e) (?:options?|basis|method|mode|type|scheme)(?:\\(s\\))?|grading'],
};

export type Label = keyof typeof SPELLINGS;

const GROUPS = Object.entries(SPELLINGS).map(([label, spellings]) => `(?<${label}>${spellings.join('|')})`);

/** "Prerequisites, A and B; corequisite, C": a comma serves at the start of a clause. */
const COMMA = String.raw`(?<=(?:^|[:;] )(?:(?:pre- or )?(?:pre|co)requisites?|required preparation)),(?! (?:and|or|if|as|whe|which|such|credit(?! )|pre|co-?req))`;

/** A known label with its colon. After "Prereq" a dash, or nothing, serves too. */
const LABEL = new RegExp(
  String.raw`(?<![a-z-])(?:${GROUPS.join('|').replaceAll('[- ]', String.raw`[\- ]`)})(?:\.? ?:|${COMMA}|(?<=req[a-z]*)(?: ?[\-–](?!free)|(?<=^\S+);)|(?<=reqs?)\.?(?= \S))`,
  'gi',
);

export function labelOf(match: RegExpMatchArray): Label | undefined {
  return (Object.keys(SPELLINGS) as Label[]).find((label) => match.groups?.[label] !== undefined);
}

const LONGEST_LABEL = 40;

/** Every label has one of these. */
const LABEL_CUE =
  /req|(?:recomm|suggest|advis|desir|prefer|prep|alable|concur|exclu|credit|equival|former|overlap|restrict|only to|repeat|list|same|offered|known|meets|^also|grad|^(?:pre?|p|co?))[^:]{0,30}:|\b(?:pre|p|pq|c|rb):|limitation/i;

/** A label with no colon and nothing after it, as a heading is printed. */
export function labelAlone(words: string): Label | undefined {
  if (words.length > LONGEST_LABEL || !/^\p{Lu}.*(?:req|prep)/u.test(words)) return undefined;
  // "Prerequisites not enforced." is a sentence.
  if (/(?:enforced|recommended|advisory|suggested)\.$/i.test(words)) return undefined;
  const [match] = labelsIn(`${words.trim()}:`);
  return match?.[0].length === words.trim().length + 1 ? labelOf(match) : undefined;
}

export function labelsIn(sentence: string): RegExpExecArray[] {
  const mayHaveOne = sentence.includes(':') || /reqs?\b|req\w+ ?[-–;,]|preparation,/i.test(sentence);
  if (!mayHaveOne || !LABEL_CUE.test(sentence)) return [];
  // `matchAll` would copy this long pattern for every sentence.
  const labels: RegExpExecArray[] = [];
  for (let match = LABEL.exec(sentence); match; match = LABEL.exec(sentence)) labels.push(match);
  return labels;
}
