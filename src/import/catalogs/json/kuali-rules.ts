import type { AnyNode, Element } from 'domhandler';
import { parseCourseCode } from '../../../domain/course-code.ts';
import { isElement, linesOf, nearest } from '../../documents/html-lines.ts';
import { freePhrase, joinPhrases, listPhrases, type Phrase } from './rule-words.ts';

/** `Complete all of`, `Completed or concurrently enrolled in 1 of`, `Earn a minimum grade of C+ in each of the following`. */
const RULE =
  /^(?:must have )?(?:(?:completed?|(completed or concurrently enrolled in)|(concurrently enroll(?:ed)? in)|earn(?:ed)? a minimum grade of (\S+) in) ?)(?:at least )?(all|each|any|\d+)?(?: of)?(?: ?the following)?(?: courses?)?:?$/i;

const isList = ({ name }: Element): boolean => name === 'ul' || name === 'ol';

function phraseOf(item: Element, note: (course: string) => string): Phrase {
  const own = linesOf(item.children, isList)
    .map(({ text }) => text)
    .join(' ');
  const items = nearest(item, /^[uo]l$/).flatMap((list) => nearest(list, /^li$/));
  if (items.length === 0) {
    const course = parseCourseCode(own.split(' - ', 1)[0] ?? '');
    return course !== undefined && /^[A-Z&-]+ ?\d/.test(own) ? { text: note(course) } : freePhrase(own);
  }
  const [rule, alongside, concurrent, grade, amount = 'all'] = RULE.exec(own) ?? [];
  const noted = (course: string): string => {
    if (concurrent) return `concurrent enrollment in ${course}`;
    return alongside
      ? `${course} (may be taken concurrently)`
      : grade
        ? `${course} with a minimum grade of ${grade}`
        : course;
  };
  const parts = items.map((member) => phraseOf(member, noted));
  if (!rule) return listPhrases(own, parts);
  if (/^(?:1|any)$/i.test(amount)) return joinPhrases(parts.map(withoutOr), 'or');
  return /\d/.test(amount) ? listPhrases(`${amount} of`, parts) : allOf(parts);
}

const withoutOr = (part: Phrase): Phrase => (/^or /i.test(part.text) ? freePhrase(part.text.slice(3)) : part);

/** Campuses add "or permission of the department" as one more item of a list that must all be met. */
function allOf(parts: readonly Phrase[]): Phrase {
  const isWaiver = (part: Phrase): boolean => /^or /i.test(part.text);
  return joinPhrases(
    [
      joinPhrases(
        parts.filter((part) => !isWaiver(part)),
        'and',
      ),
      ...parts.filter(isWaiver).map(withoutOr),
    ],
    'or',
  );
}

/** Kuali keeps requisites as nested lists. This writes them as one sentence. */
export function kualiRuleText(nodes: readonly AnyNode[]): string {
  const items = nodes.filter(isElement).flatMap((node) => nearest(node, /^li$/));
  const { text } = allOf(items.map((item) => phraseOf(item, (course) => course)));
  return text && `${text}.`;
}
