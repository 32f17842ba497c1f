import type { Timing } from '../../../domain/requisite.ts';
import type { Context, Parsed } from '../claim.ts';
import { withoutTitles } from '../list/titles.ts';
import { clausesOf, type Clause } from '../text/clauses.ts';
import type { Label } from '../text/labels.ts';
import { isAmong, Marked } from '../text/marked.ts';
import { obstacles } from '../text/plain-words.ts';
import { introducesList } from '../text/statements.ts';
import { codesIn, type Token } from '../text/tokens.ts';
import { doubt, type RestrictionClaim, type RestrictionDoubt } from './meaning.ts';
import { isBracketRemark, listsConditions, splitList } from './remarks.ts';
import { requiresList } from './required.ts';
import { readClauses, type Found } from './sentence.ts';
import { markRestriction } from './vocabulary.ts';

const LABEL_TIMINGS: Partial<Record<Label, Timing>> = {
  prerequisite: 'before',
  corequisite: 'with',
  beforeOrWith: 'before-or-with',
};

/** "Unless they have passed X" and "except in the honors section" belong to their clause. */
function staysShut(word: string, rest: readonly Token[]): boolean {
  if (word !== 'unless' && word !== 'except') return false;
  const words = new Marked(markRestriction(rest));
  return word === 'unless' ? !words.has('consent', 'waive', 'agrees', 'instructor') : words.slice(0, 3).has('honors');
}

/** Takes out ", which requires X," after "the honors section": it binds nobody else. */
function withoutHonorsRemark(tokens: Token[]): Token[] {
  const from = tokens.findIndex(
    (token, at) =>
      token.word === ',' &&
      tokens[at - 2]?.word === 'honors' &&
      (isAmong(tokens[at + 1], 'which where') ||
        (isAmong(tokens[at + 1], 'for in') && tokens[at + 2]?.word === 'which')),
  );
  if (from < 0) return tokens;
  const to = tokens.findIndex((token, at) => at > from && isAmong(token, ', ; .'));
  const goesOn = tokens[to + 1]?.mention !== undefined || isAmong(tokens[to + 1], 'and or');
  return to < 0 || goesOn ? tokens : tokens.toSpliced(from, to - from);
}

/** What a label of requisites may truly introduce in place of a list. */
const IN_PLACE_OF_A_LIST = new Set(['intended-audience', 'rule-against-double-credit', 'not-required', 'open-to-all']);

/** A label promises a rule. Where all that follows it was taken for a remark, the rule may have gone with it. */
function unlistedDoubt([first]: readonly Clause[], remarked: readonly Found[]): RestrictionDoubt | undefined {
  const reason = 'the wording of the list is not one that catalint knows';
  const opening = new Marked(markRestriction(first?.tokens ?? []));
  if (
    opening.has('not') &&
    opening.before('not').courses.length > 0 &&
    !opening.has('advise') &&
    obstacles(opening.marks).length > 0
  )
    return doubt(reason, 'corequisite', true);
  const [construction = '', meanings = []] = remarked[0] ?? [];
  if (meanings.some(({ kind }) => ['requires', 'advises', 'expects', 'unchecked'].includes(kind))) return undefined;
  if (!IN_PLACE_OF_A_LIST.has(construction) && opening.slice(0, 1).courses.length > 0)
    return doubt(reason, 'corequisite', true);
  const isRule = IN_PLACE_OF_A_LIST.has(construction)
    ? opening.has('consent') ||
      (construction === 'intended-audience' && opening.before('preference').has('before', 'agrees', 'need'))
    : opening.has('consent', 'audience', 'gate', 'need', 'before');
  return isRule ? doubt(reason, opening.has('consent') ? 'hard-with-consent' : 'hard') : undefined;
}

function readLabelledList(label: Label, clauses: readonly Clause[], strict: boolean, context: Context): Found[] {
  const [first] = clauses[0]?.tokens ?? [];
  if (!first) return [['labelled-list', [doubt('nothing follows the label', 'corequisite', true)]]];
  const isNone =
    isAmong(first, 'none no n na not') &&
    clauses[0]?.tokens.every((token) => isAmong(token, 'none no n na not / a applicable required listed'));
  const kind = label === 'prerequisite' ? 'noPrerequisite' : 'aside';
  if (label === 'recommended' && !isNone)
    return [['labelled-advice', [{ kind: 'advises', courses: clauses.flatMap(({ tokens }) => codesIn(tokens)) }]]];
  const { list, remarks, isBlurred } = splitList(isNone ? clauses.slice(1) : clauses);
  const found: Found[] = isNone ? [['labelled-none', [{ kind }]]] : [];
  if (list.length > 0) found.push(['labelled-list', requiresList(list, LABEL_TIMINGS[label], context)]);
  if (isBlurred) {
    const named = remarks.some(({ tokens }) => codesIn(tokens).length > 0);
    found.push([
      'labelled-list',
      [doubt('it is not clear where the requisites end and the remark begins', 'hard-with-consent', named)],
    ]);
  }
  const remarked = readClauses(remarks, { earlier: codesIn(list), labelled: true, strict, context });
  const unlisted = list.length === 0 && !isNone ? unlistedDoubt(remarks, remarked) : undefined;
  return [...found, ...(unlisted ? [['labelled-list', [unlisted]] as const] : []), ...remarked];
}

function readStatement({ label, paragraph, tokens }: Parsed, strict: boolean, context: Context): Found[] {
  if (label === 'exclusion') return [['labelled-exclusion', [{ kind: 'overlaps', courses: codesIn(tokens) }]]];
  const clauses = clausesOf(withoutHonorsRemark(withoutTitles(tokens, context.numbering)), {
    isRemark: isBracketRemark,
    staysShut,
  });
  if (label && (introducesList(label) || (label === 'restriction' && listsConditions(tokens)))) {
    return readLabelledList(label, clauses, strict, context);
  }
  return readClauses(clauses, {
    earlier: [],
    labelled: strict || label === 'restriction' || introducesList(paragraph),
    strict,
    context,
  });
}

/** What one statement says on registering. */
export function readRestriction(statement: Parsed, context: Context): RestrictionClaim[] {
  const strict = statement.paragraph === 'restriction';
  return readStatement(statement, strict, context).flatMap(([construction, meanings]) =>
    meanings.map((meaning) => ({ construction, sentence: statement.sentence, strict, ...meaning })),
  );
}
