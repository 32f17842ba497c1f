import type { CourseCode } from '../../domain/course-code.ts';
import type { Readings } from '../../domain/readings.ts';
import type { Context, Parsed } from './claim.ts';
import { settleCrosslist } from './crosslist/settle.ts';
import { CROSSLIST_CUE, readCrosslist } from './crosslist/statement.ts';
import { GRADING_CUE, readGrading, settleGrading } from './grading.ts';
import { settleRepeat } from './repeat/settle.ts';
import { readRepeat, REPEAT_CUE } from './repeat/statement.ts';
import { settleRestriction } from './restriction/settle.ts';
import { readRestriction, RESTRICTION_CUE } from './restriction/statement.ts';
import { nestBrackets } from './text/brackets.ts';
import type { Label } from './text/labels.ts';
import { markCourses } from './text/mentions.ts';
import { introducesList, statementsOf, type Statement } from './text/statements.ts';
import { joinCompounds, tokenize } from './text/tokens.ts';

function parse(statement: Statement, { entry, numbering }: Context): Parsed {
  const { text } = entry.prose;
  const listsCourses =
    introducesList(statement.label ?? statement.paragraph) ||
    /(?:pre|co)[- ]?req|concurren/i.test(text.slice(statement.start, statement.end));
  const marked = markCourses(tokenize(text, statement), { numbering, own: listsCourses ? entry.course : undefined });
  return { ...statement, tokens: nestBrackets(joinCompounds(marked)) };
}

/** "See PS 201", as the whole description. */
function pointerOf(statements: readonly Statement[], context: Context): CourseCode | undefined {
  const { text } = context.entry.prose;
  const pointing = statements
    .slice(0, 3)
    .find(({ start, end }) => /^(?:for (?:a |course )?description,? )?see /i.test(text.slice(start, end)));
  const tokens = pointing && text.length < 200 ? parse(pointing, context).tokens : [];
  const [code, other] = tokens.flatMap((token) => token.mention?.codes ?? []);
  return other === undefined && !tokens.some((token) => token.word === 'also') ? code : undefined;
}

const FIELD_LABELS: readonly (Label | undefined)[] = ['repeat', 'crosslist', 'grading'];

/** Reads one entry's prose with the grammar. */
export function readEntry(context: Context): Readings {
  const { text } = context.entry.prose;
  const statements = statementsOf(text);
  const parsed = new Map<Statement, Parsed>();
  /** The statements under a field's labels, and those elsewhere that hold one of its cues. */
  function about(
    isOwn: (label: Label | undefined) => boolean,
    cue: RegExp,
    isForeign: (statement: Statement) => boolean,
  ): Parsed[] {
    return statements.flatMap((statement) => {
      const isWanted =
        isOwn(statement.label ?? statement.paragraph) ||
        (!isForeign(statement) && cue.test(text.slice(statement.start, statement.end)));
      if (!isWanted) return [];
      if (!parsed.has(statement)) parsed.set(statement, parse(statement, context));
      return parsed.get(statement) ?? [];
    });
  }
  const isRestriction = (label: Label | undefined): boolean =>
    label === 'restriction' || label === 'exclusion' || introducesList(label);
  const inList = ({ label }: Statement): boolean => introducesList(label) || label === 'exclusion';
  const restriction = about(isRestriction, RESTRICTION_CUE, ({ label, paragraph }) =>
    FIELD_LABELS.includes(label ?? paragraph),
  );
  const repeat = about(
    (label) => label === 'repeat',
    REPEAT_CUE,
    ({ paragraph }) => paragraph === 'crosslist' || paragraph === 'exclusion',
  );
  const crosslist = about((label) => label === 'crosslist', CROSSLIST_CUE, inList);
  const grading = about((label) => label === 'grading', GRADING_CUE, inList);
  const pointer = pointerOf(statements, context);
  return {
    ...settleRestriction(
      restriction.flatMap((statement) => readRestriction(statement, context)),
      context,
    ),
    repeat: settleRepeat(
      readRepeat(repeat, context),
      context,
    ),
    crosslist: settleCrosslist(
      readCrosslist(crosslist, context),
      context,
    ),
    grading: settleGrading(grading.flatMap(readGrading), context),
    ...(pointer !== undefined && { pointer }),
  };
}
