import type { Timing } from '../../../domain/requisite.ts';
import type { Context, Parsed } from '../claim.ts';
import { withoutTitles } from '../list/titles.ts';
import { clausesOf, type Clause } from '../text/clauses.ts';
import type { Label } from '../text/labels.ts';
import { isAmong, Marked } from '../text/marked.ts';
import { obstacles } from '../text/plain-words.ts';
import { introducesList } from '../text/statements.ts';
import { codesIn, type Token } from '../text/tokens.ts';
import { doubt, type RestrictionClaim } from './meaning.ts';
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
  const opening = list.length === 0 && !isNone ? new Marked(markRestriction(remarks[0]?.tokens ?? [])) : undefined;
  if (
    opening?.has('not') &&
    opening.before('not').courses.length > 0 &&
    obstacles(opening.marks).length > 0 &&
    !opening.has('advise')
  ) {
    found.push([
      'labelled-list',
      [doubt('the wording of the list is not one that catalint knows', 'corequisite', true)],
    ]);
  }
  return [...found, ...remarked];
}

function readStatement({ label, paragraph, tokens }: Parsed, strict: boolean, context: Context): Found[] {
  if (label === 'exclusion') return [['labelled-exclusion', [{ kind: 'overlaps', courses: codesIn(tokens) }]]];
  const clauses = clausesOf(withoutTitles(tokens, context.numbering), { isRemark: isBracketRemark, staysShut });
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
    meanings.map((meaning) => ({ ...meaning, construction, sentence: statement.sentence, strict })),
  );
}
