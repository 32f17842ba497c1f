import type { AnyNode, Element } from 'domhandler';
import { isElement, linesOf, rowAfter, textIn, type HtmlLine } from '../../documents/html-lines.ts';
import type { HtmlDocument } from '../../documents/html.ts';
import { looksLikeCode, splitHeading } from '../../values/heading.ts';
import { foundIn, type Found } from '../entry.ts';
import { entriesOfPages } from '../pages/page-entries.ts';
import { bannerEntry, entryFromLines } from './entry-lines.ts';

const hasClass = ({ attribs }: Element, name: RegExp): boolean => name.test(attribs.class ?? '');

function found(blocks: readonly HtmlLine[][], file: string, read = entryFromLines): Found {
  return foundIn(blocks.filter((lines) => lines.length > 0).map((lines) => read(lines, file)));
}

/** Each `.courseblock` is an entry. What is inside differs by campus, so it is read as lines. */
export function courseLeafEntries({ $ }: HtmlDocument, file: string): Found {
  // Some campuses list the term's sections within the block.
  const isApart = (element: Element): boolean =>
    hasClass(element, /(?:^| )courseblock(?: |$)|desc_sched|scheduletbl|courseblock_?sections?/i);
  return found(
    $('.courseblock')
      .toArray()
      .map((block) => linesOf(block.children, isApart)),
    file,
  );
}

/** Banner 8's Catalog Entries, or its page for one course. */
export function bannerEntries({ $ }: HtmlDocument, file: string): Found {
  const blocks = $('.nttitle')
    .toArray()
    .map((title) => {
      const details = rowAfter(title);
      const isOwn = details && $(details).find('.nttitle').length === 0;
      return linesOf(isOwn ? [title, details] : [title]);
    });
  return found(blocks, file, bannerEntry);
}

const rankOf = (node: AnyNode): number =>
  isElement(node) && /^h\d$/.test(node.name) ? Number(node.name.charAt(1)) : Infinity;

function startsWithCode(element: Element): boolean {
  const text = textIn([element]);
  // `Fall 2026` and `BIOL 100-level courses` head no entry.
  return (
    (looksLikeCode(text) || /^(?!Room|Form)[A-Z][a-z]{1,3} \d{3,4}[A-Z]?(?: [-–—]|[:.]) /.test(text)) &&
    !/^(?:fall|spring|summer|winter)\b|^\d{4}\b/i.test(text) &&
    !/^-? ?(?:level|series)\b/i.test(splitHeading(text).rest) &&
    splitHeading(text).codes.length > 0
  );
}

/** A heading's siblings up to the next entry, or to a heading that is no field's label. */
function linesUnder(heading: Element, holders: ReadonlySet<AnyNode>): HtmlLine[] {
  let start: AnyNode = heading;
  const isAlone = (node: AnyNode): boolean =>
    node.parent?.children.every((child) => child === node || textIn([child]) === '') ?? false;
  while (
    start.parent &&
    isElement(start.parent) &&
    start.parent.name !== 'body' &&
    start.parent.children.length < 8 &&
    isAlone(start)
  )
    start = start.parent;
  const nodes: AnyNode[] = [];
  for (let node = start.next; node && !holders.has(node); node = node.next) {
    if (isElement(node) && node.name === 'footer') break;
    if (rankOf(node) <= rankOf(heading) && !/req|credit|descr|note|cross|repeat|unit/i.test(textIn([node]))) break;
    nodes.push(node);
  }
  const own = linesOf([heading]);
  const text = own.flatMap((line) => (line.isCredits ? [] : line.text)).join(' ');
  const lines = linesOf(nodes);
  const end = lines.findIndex((line) => /^back to top/i.test(line.text));
  const credits = own.filter(({ isCredits }) => isCredits);
  return own[0] ? [{ ...own[0], text }, ...credits, ...(end < 0 ? lines : lines.slice(0, end))] : [];
}

/** Acalog, SmartCatalog and many other sites start each entry with a heading, and let its fields follow. */
export function headedEntries({ $ }: HtmlDocument, file: string): Found {
  const marked = $('#course_preview_title, .course-name').toArray();
  const headings = marked.length > 0 ? marked : $('h1, h2, h3, h4, h5, dt').toArray().filter(startsWithCode);
  const holders = new Set<AnyNode>();
  for (const heading of headings)
    for (let node: AnyNode | null = heading; node && !holders.has(node); node = node.parent) holders.add(node);
  return found(
    headings.map((heading) => linesUnder(heading, holders)),
    file,
  );
}

/** A page of no known make whose entries are plain paragraphs is read as printed text is. */
export function paragraphEntries({ $ }: HtmlDocument, file: string): Found {
  const isApart = ({ name }: Element): boolean => /^(?:header|footer|aside|form|table)$/.test(name);
  const lines = linesOf($('body').toArray(), isApart).map((line) => ({ ...line, heading: /^h\d$/.test(line.tag) }));
  return entriesOfPages([{ file, lines }]);
}

/** Acalog's list of courses with none expanded: links that give a code and a title, and no prose. */
export function linkedEntries({ $ }: HtmlDocument, file: string): Found {
  const links = $('td.width > a[href*="preview_course"]').toArray().filter(startsWithCode);
  return found(
    links.map((link) => linesOf([link])),
    file,
  );
}
