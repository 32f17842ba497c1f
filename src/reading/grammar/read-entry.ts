import type { CourseCode } from '../../domain/course-code.ts';
import type { Readings } from '../../domain/readings.ts';
import { ofKind, open, type Context, type Parsed } from './claim.ts';
import { settleCrosslist } from './crosslist/settle.ts';
import { readCrosslist } from './crosslist/statement.ts';
import { readGrading, settleGrading } from './grading.ts';
import { settleRepeat } from './repeat/settle.ts';
import { readRepeat } from './repeat/statement.ts';
import type { RestrictionClaim } from './restriction/meaning.ts';
import { settleRestriction } from './restriction/settle.ts';
import { readRestriction } from './restriction/statement.ts';
import { nestBrackets } from './text/brackets.ts';
import { markCourses } from './text/mentions.ts';
import { introducesList, statementsOf, type Statement } from './text/statements.ts';
import { joinCompounds, tokenize } from './text/tokens.ts';
import type { Topics } from './topics.ts';
import type { Wording, Wordings } from './wordings.ts';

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

/** One statement of the entry, parsed only if some field needs it. */
interface Sighting {
  readonly statement: Statement;
  readonly words: string;
  readonly wording: Wording;
  parsed: Parsed | undefined;
}

const parsedOf = (sighting: Sighting, context: Context): Parsed =>
  (sighting.parsed ??= parse(sighting.statement, context));

function restrictionIn(sighting: Sighting, context: Context): readonly RestrictionClaim[] {
  const { wording, statement } = sighting;
  if (wording.restriction) return wording.restriction.map((claim) => ({ ...claim, sentence: statement.sentence }));
  const claims = readRestriction(parsedOf(sighting, context), context);
  if (wording.standsAlone) wording.restriction = claims;
  return claims;
}

/** Reads one entry's prose with the grammar. `wordings` serves all the entries of its catalog. */
export function readEntry(context: Context, wordings: Wordings): Readings {
  const { text } = context.entry.prose;
  const statements = statementsOf(text);
  const overlong = statements.find(({ start, end }) => end - start > LONGEST_STATEMENT);
  if (overlong || statements.length > MOST_STATEMENTS) return unreadable(context, overlong);
  const sightings = statements.map((statement): Sighting => {
    const words = text.slice(statement.start, statement.end);
    return { statement, words, wording: wordings(statement, words), parsed: undefined };
  });
  const about = (field: keyof Topics): Parsed[] =>
    sightings.filter(({ wording }) => wording.topics[field]).map((sighting) => parsedOf(sighting, context));
  const crosslist = readCrosslist(about('crosslist'), context);
  // A partner named after the requisites, on their line, is no further requisite.
  const listings = ofKind(crosslist, 'partners').map(({ sentence }) => sentence.start);
  const isOnlyListing = ({ statement: { label, sentence }, words }: Sighting): boolean =>
    label === undefined && listings.includes(sentence.start) && !/req|must|consent|permi|only/i.test(words);
  const restriction = sightings
    .filter((sighting) => sighting.wording.topics.restriction && !isOnlyListing(sighting))
    .flatMap((sighting) => restrictionIn(sighting, context));
  const overlapping = [...ofKind(restriction, 'overlaps'), ...ofKind(crosslist, 'overlaps')].flatMap(
    ({ courses }) => courses,
  );
  const pointer = pointerOf(statements, context);
  const { enforcement, requisites, recommended } = settleRestriction(restriction, context);
  return {
    enforcement,
    requisites,
    repeat: settleRepeat(readRepeat(about('repeat'), context), context),
    crosslist: settleCrosslist(crosslist, context),
    grading: settleGrading(about('grading').flatMap(readGrading), context),
    ...(recommended && { recommended }),
    ...(overlapping.length > 0 && { overlapping: [...new Set(overlapping)] }),
    ...(pointer !== undefined && { pointer }),
  };
}
