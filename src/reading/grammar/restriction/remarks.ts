import { markList } from '../list/vocabulary.ts';
import { hasVerb, type Clause } from '../text/clauses.ts';
import { isAmong, Marked } from '../text/marked.ts';
import { tokensOf } from '../text/phrases.ts';
import { strangeWords } from '../text/plain-words.ts';
import { codesIn, tokenOf, type Token } from '../text/tokens.ts';
import type { Words } from './clause.ts';
import { markRestriction, type RestrictionTag } from './vocabulary.ts';

const WEAKENING: RestrictionTag[] = ['advise', 'expect', 'not', 'unneeded', 'unchecked', 'former', 'without'];
const REMARKS: RestrictionTag[] = [...WEAKENING, 'preference', 'exclusion', 'honors', 'firm', 'later', 'otherField'];

/** The words that are left once a list's own phrases ("no lower than C", "may be concurrent") are set aside. */
function ownWords(tokens: readonly Token[]): Words {
  const loose = markList(tokens).filter(({ tag }) => tag === undefined || tag === ',' || tag === 'and' || tag === 'or');
  const words = new Marked(markRestriction(tokensOf(loose)));
  // In "may receive credit for only one of", the phrases of a list are part of a rule against double credit.
  const sentence = hasVerb(tokens) && !words.has(...REMARKS) ? new Marked(markRestriction(tokens)) : undefined;
  return sentence?.has('exclusion') ? sentence : words;
}

/** The place of the first word that makes a remark, or -1. */
function cueIn(words: Words): number {
  return words.marks.findIndex(
    ({ tag }, at) =>
      (tag !== undefined && REMARKS.includes(tag)) ||
      words.saysAt(at, 'waivable overridable') ||
      (words.saysAt(at, 'subject') && words.slice(at, at + 3).has('waive')),
  );
}

/** Whether words among the requisites of a list are a remark on them, and no requisite. */
function isRemark(words: Words): boolean {
  return (
    cueIn(words) >= 0 ||
    (words.has('consent') && (words.saysAt(0, 'others') || (words.at('audience') === 0 && words.says('may')))) ||
    (words.saysAt(0, 'open') && words.saysAt(2, 'all') && words.marks.length <= 4) ||
    (words.has('consent') && words.after('consent').has('waive') && words.says('lieu place instead')) ||
    (hasVerb(words.tokens) && words.has('waive', 'sameTime', 'others', 'seats', 'open'))
  );
}

export function isBracketRemark(inner: readonly Token[]): boolean {
  const isGloss = isAmong(inner[0], 'formerly former previously or') || inner.length === 1;
  const retimes = inner[0]?.mention !== undefined && inner.some((token) => isAmong(token, 'may can'));
  const words = ownWords(inner);
  const waives = words.has('waive') && words.has('instructor', 'officer', 'consent');
  return !isGloss && (retimes || waives || isRemark(words));
}

/** "A, B, knowledge of Java recommended": where a remark that closes a list starts, if that is plain. */
function startOfRemark(tokens: readonly Token[], words: Words): number | undefined {
  const cue = words.marks[cueIn(words)]?.tokens[0];
  const comma = tokens.findLastIndex((token) => token.word === ',' && cue !== undefined && token.start < cue.start);
  const [head, tail] = [tokens.slice(0, comma), tokens.slice(comma + 1)];
  const cuePlace = tail.findIndex((token) => token === cue);
  const subject = tail.slice(0, cuePlace);
  const standsAlone =
    cuePlace === 0 ? tail.length > 1 : codesIn(subject).length === 0 || head.at(-1)?.word === 'required';
  return comma > 0 && codesIn(head).length > 0 && standsAlone && !isAmong(tail[0], 'and or') ? comma : undefined;
}

/** "KILN 210 Credit/no credit only": a capital opens a remark whose full stop was left out. */
function startOfRunOn(tokens: readonly Token[], words: Words): number | undefined {
  const at = words.at(...REMARKS);
  const cue = words.marks[at]?.tokens[0];
  const opens =
    words.slice(at, at + 1).has('exclusion', 'otherField') || words.slice(at + 1, at + 3).courses.length > 0;
  const place = cue && /^\p{Lu}\p{Ll}/u.test(cue.text) && opens ? tokens.indexOf(cue) : -1;
  return place > 0 &&
    !/^\p{Lu}\p{Ll}/u.test(tokens[place + 1]?.text ?? '') &&
    !isAmong(tokens[place - 1], 'strongly highly also')
    ? place
    : undefined;
}

function endOfList(tokens: readonly Token[]): number {
  const words = ownWords(tokens);
  return isRemark(words) ? (startOfRunOn(tokens, words) ?? startOfRemark(tokens, words) ?? 0) : tokens.length;
}

/** "A, B recommended" may advise both, or require the first. */
function blursIntoList({ lead, tokens }: Clause): boolean {
  const words = ownWords(tokens);
  const before = words.before(...REMARKS);
  const comma = before.marks.findLastIndex((mark) => mark.tokens[0]?.word === ',');
  const closesSeries =
    before.slice(comma).says('and or') &&
    !tokens.some((token) => token.inner) &&
    !before.slice(0, comma).says('and or');
  const hasCoursesBesides =
    !words.has(...WEAKENING) &&
    (before.courses.length > 0 || (words.courses.length > 0 && words.says(',') && !words.has('exclusion')));
  return (
    (lead === '' || lead === ';') &&
    ((comma > 0 && !closesSeries && (words.courses.length > 0 || words.has(...WEAKENING))) || hasCoursesBesides)
  );
}

/** Parts the clauses after a label into its list, as one run of tokens, and the remarks. */
export function splitList(clauses: readonly Clause[]): { list: Token[]; remarks: Clause[]; isBlurred: boolean } {
  const list: Token[] = [];
  const remarks: Clause[] = [];
  const excludes = clauses.some(
    ({ tokens }) => tokens.length === 2 && isAmong(tokens[0], 'not') && isAmong(tokens[1], 'both'),
  );
  if (excludes && hasVerb(clauses[0]?.tokens ?? [])) return { list, remarks: [...clauses], isBlurred: false };
  for (const { lead, tokens } of clauses) {
    const isQualifier = lead === 'which' && markList(tokens).every((mark) => mark.tag !== undefined);
    const mayList = ['', ';', 'and'].includes(lead) || isQualifier;
    const end = mayList ? endOfList(tokens) : 0;
    const start = tokens[0]?.start ?? 0;
    const joint = list.length === 0 || end === 0 || isQualifier ? [] : lead === 'and' ? [',', 'and'] : [';'];
    list.push(...joint.map((word) => tokenOf('', word, { start, end: start }, false)), ...tokens.slice(0, end));
    if (end < tokens.length)
      remarks.push(
        end === 0 ? { lead, tokens } : { lead: ';', tokens: tokens.slice(tokens[end]?.word === ',' ? end + 1 : end) },
      );
  }
  return { list, remarks, isBlurred: remarks.some(blursIntoList) };
}

/** "Restriction: junior standing; and permission of the department" is a list, and no sentence. */
export function listsConditions(tokens: readonly Token[]): boolean {
  const words = new Marked(markRestriction(tokens));
  const hasOtherVerb =
    strangeWords(words.marks).some(({ text }) => /^[a-z]+[^s]s$/.test(text)) && !words.saysAt(0, 'must');
  const isSentence =
    (hasOtherVerb && tokens.at(-1)?.word === '.' && !words.says('only')) ||
    (words.says('may can is are will require requires unless every all any') &&
      !words.saysAt(0, 'must') &&
      !words.slice(0, 3).has('consent')) ||
    words.has('open', 'seats', 'waive', 'otherField', 'honors', 'regular', 'preference', 'advise') ||
    (words.has('purpose', 'later', 'former') && hasVerb(tokens) && !words.saysAt(0, 'must')) ||
    (words.has('not', 'without') && !words.says('must only')) ||
    words.after('only').tokens[0]?.value !== undefined;
  const opensRule =
    words.saysAt(0, 'must') ||
    words.has('audience', 'gate') ||
    words.says('students') ||
    words.slice(0, 3).has('consent');
  return words.courses.length === 0 && !isSentence && opensRule;
}
