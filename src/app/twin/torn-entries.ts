import { subjectOf, type CourseCode } from '../../domain/course-code.ts';
import { quantile } from '../../domain/quantile.ts';
import { flowOf, type FlowLine } from '../../import/catalogs/pages/flow.ts';
import { findHeadings, LABELLED, type Heading } from '../../import/catalogs/pages/headings.ts';
import type { TextLine, TextPage } from '../../import/catalogs/pages/page.ts';
import { splitTitle } from '../../import/catalogs/title-line.ts';
import { figuresOf } from '../../rules/levels.ts';
import { middleY } from '../../twin/box.ts';

/** In lines: this much more space than usual has room for a line that left no ink. */
const HOLE = 0.5;
/** Space that stands in more of the entries than this is the catalog's own. */
const RARE = 0.2;
/** In lines. */
const LONGEST_ENTRY = 20;
const CODE_THEN_TITLE = /^\p{Lu}[^\s\d]+(?: \p{Lu}+)?[\W_]{0,3}[\d[]\S*(?: [\W_]+)? \p{Lu}/u;
const OPEN_SENTENCE = /(?:[,;:&/(]|\b(?:and|or|of|in|for|with|as|to))\W*$/;

/** A line of an entry that may be the heading of another, with its code, its credits or its bold face misread. */
function mayBeHeading(line: FlowLine, above: FlowLine | undefined): boolean {
  const { text, emphasis, startsBlock, startsColumn, doubts } = line;
  if (LABELLED.test(text)) return false;
  const { title, credits } = splitTitle(text);
  const endsInCredits = credits !== undefined && /\d.*\p{Lu}/u.test(title) && !OPEN_SENTENCE.test(title);
  if (doubts?.some(({ start }) => start < 10) && (emphasis || endsInCredits || (startsBlock && !startsColumn)))
    return true;
  return CODE_THEN_TITLE.test(text) && (Boolean(emphasis) || endsInCredits || !OPEN_SENTENCE.test(above?.text ?? ''));
}

/** False where a code breaks the order of the entries around it. */
function fitsBetween(code: CourseCode, neighbours: readonly (Heading | undefined)[]): boolean {
  const [before, after] = neighbours.map((other) =>
    other && subjectOf(other.codes[0]) === subjectOf(code) ? figuresOf(other.codes[0]) : undefined,
  );
  if (before === undefined && after === undefined) return !neighbours.some(Boolean);
  return (before ?? -Infinity) <= figuresOf(code) && figuresOf(code) <= (after ?? Infinity);
}

/** A second `Credits:` belongs to another entry. */
function repeatsLabel({ text }: FlowLine, earlier: readonly FlowLine[]): boolean {
  const label = /^(?:Credits?|Units?|Credit Hours|Prerequisites?):/.exec(text)?.[0];
  return label !== undefined && earlier.some((line) => line.text.startsWith(label));
}

/** The numbers of the lines under which an unusual space stands. Spaces before headings are compared apart from the others. */
function aboveHoles(flow: readonly FlowLine[], headings: readonly Heading[]): Set<number | undefined> {
  const starts = new Set(headings.map(({ start }) => start));
  const steps = flow.flatMap((above, index) => {
    const line = flow[index + 1];
    const inEntries = index >= (headings[0]?.start ?? Infinity);
    if (!inEntries || !above.box || !line?.box || line.startsColumn || line.heading || above.heading) return [];
    return { above, drop: middleY(line.box) - middleY(above.box), toHeading: starts.has(index + 1) };
  });
  const pitch = quantile(
    steps.map(({ drop }) => drop),
    0.2,
  );
  const holes = [true, false].flatMap((toHeading) => {
    const alike = steps.filter((step) => step.toHeading === toHeading).sort((a, b) => b.drop - a.drop);
    const usual = alike[Math.ceil(RARE * headings.length)]?.drop ?? Infinity;
    return alike.filter(({ drop }) => drop > usual + HOLE * pitch);
  });
  return new Set(holes.map(({ above }) => above.line));
}

/**
 * An entry is torn where a scan may have lost one of its lines, or the heading of the next entry. Then it may say more
 * or less than was read, so all its prose is in doubt, and the tear is marked as a part that could not be read.
 */
export function withTornEntriesMarked(pages: readonly TextPage[]): TextPage[] {
  // The flow copies lines and drops running heads, so each line is numbered to be found again.
  let count = 0;
  const flow = flowOf(
    pages.map((page) => ({ ...page, lines: page.lines.map((line) => ({ ...line, line: count++ })) })),
  );
  const found = findHeadings(flow);
  const holes = aboveHoles(flow, found);
  const lost = new Set(
    flow
      .slice(0, found[0]?.start)
      .slice(-LONGEST_ENTRY)
      .filter((line, at, lines) => mayBeHeading(line, lines[at - 1]))
      .map(({ line }) => line),
  );
  const torn = new Set<number | undefined>();
  found.forEach(({ codes: [code], start, end, codeLength }, index) => {
    const [first, body] = [flow[start], flow.slice(end, found[index + 1]?.start)];
    const inDoubt = first?.doubts?.some((doubt) => doubt.start < codeLength);
    if (inDoubt && !fitsBetween(code, [found[index - 1], found[index + 1]])) {
      lost.add(first?.line);
      // Its lines now fall to the entry above.
      for (const { line } of flow.slice(found[index - 1]?.end ?? start, end)) torn.add(line);
    }
    body.forEach((line, at) => {
      if (
        at > 0 &&
        (mayBeHeading(line, body[at - 1]) || repeatsLabel(line, body.slice(Math.max(0, at - LONGEST_ENTRY), at)))
      )
        lost.add(line.line);
    });
    const isTear = ({ line, illegible, failure }: FlowLine): boolean =>
      lost.has(line) || holes.has(line) || Boolean(illegible) || failure !== undefined;
    if ([...flow.slice(start, end), ...body].some(isTear)) for (const { line } of body) torn.add(line);
  });
  count = 0;
  const mark = (line: TextLine): TextLine[] => {
    const number = count++;
    const doubts = torn.has(number) ? [{ start: 0, end: line.text.length }] : line.doubts;
    const gap = holes.has(number) ? [{ text: '[gap]', box: line.box, illegible: true, startsBlock: true }] : [];
    return [{ ...line, doubts, illegible: Boolean(line.illegible) || lost.has(number) }, ...gap];
  };
  return pages.map((page) => ({ ...page, lines: page.lines.flatMap(mark) }));
}
