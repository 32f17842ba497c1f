import type { Condition, ConditionKind, Requisite } from '../../../domain/requisite.ts';
import { flatten } from '../text/brackets.ts';
import { countsSomething, isCourseNumber } from '../text/course-codes.ts';
import { isAmong } from '../text/marked.ts';
import { digitCount, type Numbering } from '../text/numbering.ts';
import { hasTag, vocabulary, wordSet } from '../text/phrases.ts';
import { isCapitalised, isYear, wordsOf, type Token } from '../text/tokens.ts';

export const CONSENT = 'consent|permission|permissions|approval|authorization|signature|stamp';
export const INSTRUCTOR = 'instructor~|professor~|teacher~|lecturer~|faculty|teaching staff';
export const OFFICER =
  'department~|departmental|chair~|chairperson|adviser~|dean~|director~|coordinator~|dgs|dus|head|committee|supervisor';
export const STANDING = `standing|freshman|freshmen|sophomore~|junior~|senior~|graduate~|undergraduate~|nongraduate|doctoral|phd|masters|master
  |upperclassmen|candidacy|assistants|fellows|residents|(upper|lower) (division|level|class)|(first|second|third|fourth|fifth|final|1st|2nd|3rd|4th) year`;
export const PROGRAM =
  'major~|minor~|nonmajors|program~|admission|admitted|acceptance|concentrator~|concentration|cohort|mba|mfa|honors';

const markKinds = vocabulary<ConditionKind>({
  consent: [
    CONSENT,
    `(${INSTRUCTOR}) (discretion|ok|override|waiver) | discretion of | (waiver|override) (from|by|of) [the] (${INSTRUCTOR})`,
  ],
  equivalent: ['equivalent~|equivalents|equivalency|comparable|similar'],
  score: ['score~|placement|gpa|average|exam~|examination|test|sat|act|ap|aleks|toefl|audition'],
  coursework: ['course~|coursework|knowledge|experience|background|familiarity|proficiency'],
  standing: [STANDING],
  program: [PROGRAM, 'student~'],
  other: [],
});

const PRECEDENCE = ['consent', 'equivalent', 'score', 'coursework', 'standing', 'program'] as const;

function kindOf(tokens: readonly Token[]): ConditionKind {
  const marks = markKinds(flatten(tokens));
  if (tokens.slice(0, 2).some((token) => token.word === 'approved') && tokens.some((token) => token.word === 'by'))
    return 'consent';
  return PRECEDENCE.find((kind) => hasTag(marks, kind)) ?? 'other';
}

export function conditionOf(text: string, tokens: readonly Token[]): Condition {
  const kind = kindOf(tokens);
  const isTitle = kind === 'other' && /^\p{Lu}/u.test(tokens[0]?.text ?? '');
  return { condition: wordsOf(text, tokens), kind: isTitle ? 'coursework' : kind };
}

const OFFICE_WORDS = wordSet(
  `${INSTRUCTOR}|${OFFICER}|the of program course college school graduate undergraduate studies academic`.replaceAll(
    '|',
    ' ',
  ),
);

/** Whether two runs of words around an "and" or "or" are one condition: "junior or senior standing". */
export function areOneCondition(left: readonly Token[], joiner: string, right: readonly Token[]): boolean {
  const [leftKind, rightKind] = [kindOf(left), kindOf(right)];
  if (rightKind === 'consent') return leftKind === 'consent' || left.every((token) => OFFICE_WORDS.has(token.word));
  if (leftKind === 'consent') {
    return (
      right.every((token) => OFFICE_WORDS.has(token.word)) ||
      (joiner === 'and' && /^\p{Lu}/u.test(right[0]?.text ?? '') && rightKind === 'other')
    );
  }
  if (joiner === ',' || rightKind === 'equivalent') return false;
  return leftKind === 'other' || rightKind === 'other' || left.length === 1;
}

export function isConsent(node: Requisite): boolean {
  return 'kind' in node && node.kind === 'consent';
}

/** Whether a condition's words leave the consent to the instructor, or to nobody in particular. */
export function isInstructorsConsent(condition: string): boolean {
  return (
    /instr|professor|teacher|lecturer|faculty/i.test(condition) ||
    !/dep|chair|advis|dean|director|coordinator|program|college|school/i.test(condition)
  );
}

const GPA_OR_LEVEL = /^\d\.\d+$|00$/;

/** Whether a condition holds a number or a subject that may be a course, as "Ceramics 210" does. */
export function hidesCourse(tokens: readonly Token[], numbering: Numbering): boolean {
  const words = flatten(tokens);
  const kind = kindOf(tokens);
  if (kind === 'other' && words.length === 1 && /^[A-Z]{4}$/.test(words[0]?.text ?? '')) return true;
  // "220-1,2"
  if (numbering.hasSuffixes && words.length === 1 && words[0]?.value !== undefined) return true;
  return words.some((token, at) => {
    const { text } = token;
    const letters = /^(\p{L}+)\d{2,}/u.exec(text)?.[1];
    if (letters !== undefined)
      return (
        /\d{3}/.test(text) ||
        (words.length === 1 && letters.length > 2) ||
        numbering.subjects.has(letters.toUpperCase())
      );
    if (kind !== 'score' && !isCourseNumber(token) && /^\d+[A-Za-z]*[A-Z][A-Z\d]*$/.test(text) && text.length > 3)
      return true;
    if (/^\d{3,}[A-Z][a-z]{3}/.test(text)) return true;
    const followsCapitals = /^[A-Z]+$/.test(words[at - 1]?.text ?? '') && words[at - 1]?.word !== 'a';
    if (
      kind === 'score' ||
      !isCourseNumber(token) ||
      countsSomething(words, at) ||
      isYear(token) ||
      (GPA_OR_LEVEL.test(text) && !(followsCapitals && kind === 'other'))
    )
      return false;
    const [lead, digits] = [words[at - 1], digitCount(text)];
    if (digits >= 3 || isAmong(lead, 'course courses')) return true;
    const followsSubject =
      isCapitalised(lead) &&
      (digits === 2 ||
        (kind === 'other' && numbering.lengths.has(1)) ||
        /^[A-Z]{3,}$/.test(lead?.text ?? '') ||
        /^[A-Z]{3,} [A-Z]$/.test(`${words[at - 2]?.text ?? ''} ${lead?.text ?? ''}`));
    return /^\d/.test(text) && (followsSubject || (numbering.lengths.has(digits) && /^\d+[A-Z]/.test(text)));
  });
}
