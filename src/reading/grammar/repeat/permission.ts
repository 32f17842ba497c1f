import { isAmong } from '../text/marked.ts';
import { strangeWords } from '../text/plain-words.ts';
import { isWord } from '../text/tokens.ts';
import { ASIDE, doubt, type Found, type Words } from './meaning.ts';

const MODALS = 'may can must not allowed permitted open offered';
const AFTER_THE_VERB =
  'for to up with as if when once twice in course class under by a an one only more and without until multiple unlimited any no at';

/** In a description: whether it is the course that is repeated, and not a topic, a game or an experiment. */
export function saysRepeat(words: Words): boolean {
  if (words.has('unlimited') && words.says('may can') && words.says('taken') && words.says('credit')) return true;
  const at = words.at(words.has('repeatable') ? 'repeatable' : 'repeat');
  if (at < 0) return false;
  const [before, verb, [next]] = [words.slice(0, at), words.slice(at, at + 1), words.slice(at + 1).tokens];
  const subject = before.tokens.findLast((token) => !isAmong(token, 'may can will not are is normally'));
  if (before.marks.length <= 5 && isAmong(subject, 'topic topics matter content material experiment experiments'))
    return false;
  const hasOtherObject = isWord(next) && next?.value === undefined && !isAmong(next, AFTER_THE_VERB);
  if (verb.says('repeatability')) return at === 0 && !isWord(next);
  if (verb.says('repeatable')) return !hasOtherObject || words.slice(at, at + 4).says('course');
  if (verb.has('repeatable'))
    return (
      (at === 0 || words.slice(0, at + 1).says(`${MODALS} who`)) &&
      !(verb.saysAt(0, 'repeat') && verb.says('this') && hasOtherObject)
    );
  if (verb.says('repeat') && before.says('no') && isAmong(next, 'credit')) return true;
  if (!verb.says('repeat repeated retake') || hasOtherObject || before.saysAt(at - 2, 'need')) return false;
  return at === 0
    ? isAmong(next, 'for up to once twice')
    : before.saysAt(at - 1, MODALS) || (before.saysAt(at - 1, 'and') && before.slice(0, 3).says('may can'));
}

/** Whether a description may speak of repeating the course, in words that no construction reads. */
export function hintsAtRepeat(words: Words): boolean {
  const isOfCourse = words.says('credit credits') || (words.says('course class students') && words.says('may can'));
  const isAgain =
    words.says('repeat repeats repeated repeatable repeating repetition retake retaken retaking often') ||
    (words.has('repeat', 'repeatable') && words.says('once times'));
  const repeatsSomething = words.after('repeat', 'repeatable').saysAt(0, 'the a an games measures exposure');
  return isOfCourse && isAgain && !repeatsSomething && words.courses.length === 0;
}

/** Whether the clause says that the course may be repeated, whatever it says of how often. `strict`: under a label. */
export function readPermission(clause: Words, strict: boolean): Found | undefined {
  // "May be repeated if the topic is not repeated": the condition's negation is not the course's.
  const condition = clause.marks.findIndex(
    (_, at) => at > clause.at('repeatable', 'repeat') && clause.saysAt(at, 'if provided long when'),
  );
  const isFree =
    condition > 0 &&
    clause.has('repeatable', 'repeat') &&
    !clause.slice(0, condition).has('not') &&
    !clause.has('forGrade');
  const words = isFree ? clause.slice(0, condition) : clause;
  if (words.has('nonRepeatable') || (strict && words.has('onlyFirst') && !words.has('forDegree')))
    return ['not-repeatable', { kind: 'no' }];
  const isUncapped = words.has('unlimited') || (words.has('not') && words.says('neither') && words.has('cap'));
  const isScoped = words.has('forDegree') || (words.has('forOneTerm') && !words.says('overall total lifetime'));
  if (isUncapped && !isScoped && (strict || saysRepeat(words))) return ['repeatable', { kind: 'may' }];
  const noMore = words.after('not').has('extra') && words.has('credits', 'times');
  if (!(strict ? words.has('repeat', 'repeats', 'repeatable') || noMore : saysRepeat(words))) return undefined;
  if (words.has('forGrade')) return ['repeat-for-a-grade', ASIDE];
  if (words.has('former')) return ['former-cap', ASIDE];
  if (!words.has('not'))
    return words.says('other') && words.says('courses') ? ['other-courses', ASIDE] : ['repeatable', { kind: 'may' }];
  if (words.says('same identical') && words.says('topic topics title subject content') && !words.says('even'))
    return ['same-topic-only', ASIDE];
  const predicate = words.saysAt(words.at('not') - 2, 'and') ? words.after('not') : words;
  if (predicate.has('sameTerm', 'forOneTerm', 'forDegree')) return ['cap-for-one-term', ASIDE];
  const isPartial =
    (words.says('with') &&
      words.before('not').has('repeat', 'repeatable') &&
      words.before('not').says('allowed permitted may')) ||
    (words.says('same identical') && !words.says('even')) ||
    words.after('not').says('consent permission approval');
  if (isPartial) return doubt('it forbids only some repeats');
  // "Nothing limits the repeats", "nobody runs out of them": what is denied may itself be a refusal.
  const denied = words.after('not').before('repeat', 'repeats', 'repeatable', 'extra');
  const mayDenyALimit =
    strict &&
    (denied.says('limit limits restricts caps out') ||
      (words.at('not') < words.at('repeat', 'repeats', 'repeatable', 'extra') &&
        strangeWords(denied.marks).length > 0));
  return mayDenyALimit ? doubt('it may deny the repeat, or a limit on it') : ['not-repeatable', { kind: 'no' }];
}
