import type { CourseCode } from '../../domain/course-code.ts';
import type { Readings } from '../../domain/readings.ts';
import { ofKind, open, type Context, type Parsed } from './claim.ts';
import { settleCrosslist } from './crosslist/settle.ts';
import { readCrosslist } from './crosslist/statement.ts';
import { readGrading, settleGrading } from './grading.ts';
import { CROSSLIST_CUE, GRADING_CUE, isCued, REPEAT_CUE, RESTRICTION_CUE, type Cue } from './cues.ts';
import { settleRepeat } from './repeat/settle.ts';
import { readRepeat } from './repeat/statement.ts';
import { settleRestriction } from './restriction/settle.ts';
import { readRestriction } from './restriction/statement.ts';
import { nestBrackets } from './text/brackets.ts';
import type { Label } from './text/labels.ts';
import { markCourses } from './text/mentions.ts';
import { introducesList, LIST_LABELS, statementsOf, type Statement } from './text/statements.ts';
import { joinCompounds, tokenize } from './text/tokens.ts';

/** Far above any real entry. They keep the time for an entry in step with its length. */
const LONGEST_STATEMENT = 3000;
const MOST_STATEMENTS = 500;

function unreadable(context: Context, overlong: Statement | undefined): Readings {
  const reason = overlong
    ? `a sentence has over ${LONGEST_STATEMENT} characters`
    : `the entry has over ${MOST_STATEMENTS} sentences`;
  const reading = open(context, reason, []);
  return { enforcement: reading, requisites: reading, repeat: reading, crosslist: reading, grading: reading };
}

function parse(statement: Statement, { entry, numbering }: Context): Parsed {
  const { text } = entry.prose;
  const { start, end, label, paragraph, sentence } = statement;
  const words = text.slice(start, end);
  const listsCourses = (): boolean =>
    introducesList(label ?? paragraph) ||
    /(?:pre|co)[- ]?req|concurren|(?:with|in|complete|take) courses? \w?\d/i.test(words);
  const tokens = tokenize(text, statement);
  const marked = /\d/.test(words)
    ? markCourses(tokens, { numbering, own: listsCourses() ? entry.course : undefined })
    : tokens;
  const nested = nestBrackets(joinCompounds(marked));
  // "(Prerequisite: KILN 210.)": the bracket was opened before the label.
  const closesLabel =
    label && nested.at(-1)?.word === ')' && /\([^()]*$/.test(text.slice(Math.max(0, start - 200), start));
  return { start, end, label, paragraph, sentence, tokens: closesLabel ? nested.slice(0, -1) : nested };
}

/** "See PS 201", as the whole description. */
function pointerOf(statements: readonly Statement[], context: Context): CourseCode | undefined {
  const { text } = context.entry.prose;
  if (text.length >= 200) return undefined;
  const pointing = statements
    .slice(0, 3)
    .find(({ start, end }) => /^(?:for (?:a |course )?description,? )?see /i.test(text.slice(start, end)));
  const tokens = pointing ? parse(pointing, context).tokens : [];
  const [code, other] = tokens.flatMap((token) => token.mention?.codes ?? []);
  return other === undefined && !tokens.some((token) => token.word === 'also') ? code : undefined;
}

/** A field is read from the statements under its labels, and from those elsewhere that hold one of its cues. */
interface Field {
  readonly labels: readonly (Label | undefined)[];
  readonly cue: Cue;
  readonly passesOver: (statement: Statement, words: string) => boolean;
}

const isList = ({ label }: Statement): boolean => introducesList(label) || label === 'exclusion';

const RESTRICTION: Field = {
  labels: [...LIST_LABELS, 'restriction', 'exclusion'],
  cue: RESTRICTION_CUE,
  passesOver: ({ label, paragraph }) => (label ?? paragraph) !== undefined,
};
const REPEAT: Field = {
  labels: ['repeat'],
  cue: REPEAT_CUE,
  passesOver: ({ paragraph }, words) =>
    paragraph === 'crosslist' || (paragraph === 'exclusion' && !/be repeated/i.test(words)),
};
const CROSSLIST: Field = {
  labels: ['crosslist'],
  cue: CROSSLIST_CUE,
  // In a list, "cross-listed" speaks of a requisite, unless a semicolon has ended the list.
  passesOver: (statement, words) =>
    isList(statement) &&
    !/; ?(?:also )?(?:cross|same as|meets with|offered (?:as|with|jointly))(?![^(]*\))/i.test(words),
};
const GRADING: Field = { labels: ['grading'], cue: GRADING_CUE, passesOver: isList };

/** Reads one entry's prose with the grammar. */
export function readEntry(context: Context): Readings {
  const { text } = context.entry.prose;
  const statements = statementsOf(text);
  const overlong = statements.find(({ start, end }) => end - start > LONGEST_STATEMENT);
  if (overlong || statements.length > MOST_STATEMENTS) return unreadable(context, overlong);
  const parsed = new Map<Statement, Parsed>();
  function about({ labels, cue, passesOver }: Field): Parsed[] {
    return statements.flatMap((statement) => {
      const label = statement.label ?? statement.paragraph;
      const words = text.slice(statement.start, statement.end);
      const isWanted = labels.includes(label) || (!passesOver(statement, words) && isCued(cue, words));
      if (isWanted && !parsed.has(statement)) parsed.set(statement, parse(statement, context));
      return (isWanted && parsed.get(statement)) || [];
    });
  }
  const crosslist = readCrosslist(about(CROSSLIST), context);
  // A partner named after the requisites, on their line, is no further requisite.
  const listings = new Set(ofKind(crosslist, 'partners').map(({ sentence }) => sentence.start));
  const restriction = about(RESTRICTION)
    .filter(
      ({ label, sentence, start, end }) =>
        label !== undefined ||
        !listings.has(sentence.start) ||
        /req|must|consent|permi|only/i.test(text.slice(start, end)),
    )
    .flatMap((statement) => readRestriction(statement, context));
  const overlapping = [...ofKind(restriction, 'overlaps'), ...ofKind(crosslist, 'overlaps')].flatMap(
    ({ courses }) => courses,
  );
  const pointer = pointerOf(statements, context);
  const { enforcement, requisites, recommended } = settleRestriction(restriction, context);
  return {
    enforcement,
    requisites,
    repeat: settleRepeat(readRepeat(about(REPEAT), context), context),
    crosslist: settleCrosslist(crosslist, context),
    grading: settleGrading(about(GRADING).flatMap(readGrading), context),
    ...(recommended && { recommended }),
    ...(overlapping.length > 0 && { overlapping: [...new Set(overlapping)] }),
    ...(pointer !== undefined && { pointer }),
  };
}
