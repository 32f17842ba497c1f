import { isAmong } from './marked.ts';
import { wordSet } from './phrases.ts';
import { isCapitalised, type Token } from './tokens.ts';

/** `lead` is the word or mark that set the clause off: `but`, `unless`, `;`, `(`, or empty for the first. */
export interface Clause {
  readonly lead: string;
  readonly tokens: readonly Token[];
}

const CONJUNCTIONS = wordSet('but although though whereas because unless except which');
const AFTER_A_PAUSE = wordSet('while yet so since as meaning making leaving regardless');
const OPENERS = wordSet('although though while whereas because since despite unless except');
const VERBS = wordSet(`is are was were may must can could will would should shall has have had does do did needs need
  requires require recommends suggests encouraged counts count applies apply remains remain stands carries appears accepts allows overrides waives
  ended lapsed helps gives earns receives runs`);
const RELATIVES = wordSet('who whose that which if when');
const SUBJECTS = wordSet('it they student~ the this there no only credit');
const PAUSES = wordSet(', ; : . -');

function trimmed(tokens: readonly Token[]): Token[] {
  const from = tokens.findIndex((token) => !PAUSES.has(token.word));
  return from < 0 ? [] : tokens.slice(from, tokens.findLastIndex((token) => !PAUSES.has(token.word)) + 1);
}

const LOOK_AHEAD = 9;

export function hasVerb(tokens: readonly Token[]): boolean {
  return tokens.some((token) => VERBS.has(token.word));
}

/** Whether an "and" joins two clauses, rather than two things in a list. */
function joinsClauses(left: readonly Token[], right: readonly Token[]): boolean {
  const verb = right.findIndex((token) => VERBS.has(token.word));
  if (verb < 0 || right.slice(0, verb).some((token) => RELATIVES.has(token.word) && token.word !== 'who')) return false;
  if (verb === 0 && right[1]?.word === 'now' && left.length > 0) return true;
  if (isCapitalised(left.at(-1)) && isCapitalised(right[0])) return false;
  const paused = left.at(-1)?.word === ',';
  const inList = left.at(paused ? -2 : -1)?.mention !== undefined && right[0]?.mention !== undefined;
  const recent = left.slice(-3 * LOOK_AHEAD);
  if (inList) return paused && verb === 1 && hasVerb(recent) && left.at(-3)?.word !== ',';
  if (paused) return hasVerb(recent) || SUBJECTS.has(right[0]?.word ?? '');
  return hasVerb(recent) && !recent.some((token) => RELATIVES.has(token.word) || token.word === 'both');
}

function boundaryAt(tokens: readonly Token[], at: number, current: Clause): boolean {
  const [last, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!token) return false;
  if (token.word === ';') return !/^(?:and|or|and\/or)$/.test(next?.word ?? '') || hasSubject(tokens, at + 2);
  if (token.word === 'which') return last?.word === ',' || (last?.word === 'of' && tokens[at - 2]?.word === ',');
  if (token.word === 'though' && last?.word === ',' && isAmong(next, ', .')) return false;
  if (CONJUNCTIONS.has(token.word)) return last?.word !== 'all';
  if (token.word === 'not' && last?.word === 'and' && isAmong(next, 'with as') && tokens[at + 2]?.mention) return true;
  if (token.word === 'rather') return next?.word === 'than';
  if (token.word === 'not' && token.text === 'not' && last?.word === ',')
    return !hasVerb(tokens.slice(at - 3, at)) && next?.word !== 'only';
  if (token.word === '-') return token.text !== '-' && hasVerb(tokens.slice(at, at + LOOK_AHEAD));
  if (token.word === ':')
    return hasVerb(current.tokens.slice(-LOOK_AHEAD)) && hasVerb(tokens.slice(at, at + LOOK_AHEAD));
  if (token.word === 'while' && hasVerb(tokens.slice(at, at + 4))) return true;
  if (token.word === 'so' && hasSubject(tokens, at + 1)) return true;
  if (token.word === 'after' && next?.word === 'which') return true;
  if (AFTER_A_PAUSE.has(token.word) && last?.word === ',')
    return token.word !== 'as' || hasSubject(tokens, at + 1) || isAmong(tokens[at + 3], 'is are');
  // "Because its listings, A and B, are dormant": the clause has yet to reach its verb.
  if (token.word === ',' && current.lead === 'because' && !hasVerb(current.tokens)) return false;
  if (token.word === ',')
    return OPENERS.has(current.lead) && !(last?.mention && (next?.mention ?? next?.word === 'and'));
  return token.word === 'and' && joinsClauses(current.tokens, tokens.slice(at + 1, at + LOOK_AHEAD));
}

function hasSubject(tokens: readonly Token[], at: number): boolean {
  return SUBJECTS.has(tokens[at]?.word ?? '') && hasVerb(tokens.slice(at, at + 5));
}

/** The lead of a phrase between commas that tells how things used to be. */
export const HISTORY = 'formerly';

const PAST = wordSet('formerly previously once originally');

/** Takes out ", formerly a prerequisite," and a leading "Once paired with X,". */
function withoutHistory(sentence: readonly Token[]): { tokens: readonly Token[]; history: Token[][] } {
  const from = sentence.findIndex((token, at) => PAST.has(token.word) && (at === 0 || sentence[at - 1]?.word === ','));
  const to = sentence.findIndex((token, at) => at > from && token.word === ',');
  const [phrase, rest] = [sentence.slice(from, to), sentence.slice(to + 1)];
  const isToday = rest.some((token) => /^(?:now|today|currently|longer)$/.test(token.word));
  const isPast =
    from >= 0 && to > 0 && !hasVerb(phrase) && hasVerb(rest) && (isToday || (from > 0 && phrase[0]?.word !== 'once'));
  return isPast
    ? { tokens: [...sentence.slice(0, Math.max(0, from - 1)), ...rest], history: [phrase] }
    : { tokens: sentence, history: [] };
}

/** Where ", though not essential," ends: the clause around it goes on afterwards. */
function endOfInterjection(tokens: readonly Token[], at: number): number | undefined {
  if (tokens[at]?.word !== ',' || !isAmong(tokens[at + 1], 'though although but which')) return undefined;
  const length = tokens.slice(at + 2, at + 2 + LOOK_AHEAD).findIndex((token) => token.word === ',');
  const end = at + 2 + length;
  const goesOn =
    isAmong(tokens[end + 1], 'to during in at before') ||
    (!hasVerb(tokens.slice(Math.max(0, at - LONGEST_CLAUSE), at)) && hasVerb(tokens.slice(end + 1, end + 2)));
  return length > 0 && goesOn ? end : undefined;
}

interface Splitting {
  /** Whether a bracket is a remark of its own. The others stay in their clause. */
  readonly isRemark: (inner: readonly Token[]) => boolean;
  /** Lets a reader keep a boundary shut, given the tokens after it. */
  readonly staysShut?: (word: string, rest: readonly Token[]) => boolean;
}

const LONGEST_CLAUSE = 40;

/** Cuts a sentence, with its brackets nested, into clauses. A remark in brackets follows the clause that held it. */
export function clausesOf(sentence: readonly Token[], splitting: Splitting, lead = ''): Clause[] {
  const { tokens, history } = withoutHistory(sentence);
  const clauses: Clause[] = [];
  let current: { lead: string; tokens: Token[] } = { lead, tokens: [] };
  let remarks: Clause[] = [];
  function close(nextLead: string): void {
    clauses.push({ lead: current.lead, tokens: trimmed(current.tokens) }, ...remarks);
    [current, remarks] = [{ lead: nextLead, tokens: [] }, []];
  }
  let skipTo = 0;
  tokens.forEach((token, at) => {
    if (at < skipTo) return;
    const end = endOfInterjection(tokens, at);
    if (end !== undefined) {
      remarks.push({ lead: tokens[at + 1]?.word ?? '', tokens: tokens.slice(at + 2, end) });
      skipTo = end + 1;
      return;
    }
    const opens = at === 0 && OPENERS.has(token.word);
    if (token.inner && (splitting.isRemark(token.inner) || trimmed(tokens.slice(0, 3)).length === 1)) {
      remarks.push(...clausesOf(token.inner, splitting, '('));
    } else if (!opens && !boundaryAt(tokens, at, current)) current.tokens.push(token);
    else if (splitting.staysShut?.(token.word, tokens.slice(at + 1, at + LONGEST_CLAUSE))) current.tokens.push(token);
    else close(token.word);
  });
  close('');
  clauses.push(...history.map((words) => ({ lead: HISTORY, tokens: words })));
  return clauses.filter((clause) => clause.tokens.length > 0);
}
