import type { AnyNode, Element } from 'domhandler';

/** A line of a page as a browser would break it. */
export interface HtmlLine {
  readonly text: string;
  /** Where it starts in the file. */
  readonly line: number | undefined;
  /** The innermost block that holds it: `p`, `li`, `h3`. */
  readonly tag: string;
  /** False where a single `<br>` is all that parts it from the line above. */
  readonly startsBlock: boolean;
  /** A bare figure, which only its element's class tells to be credits. */
  readonly isCredits?: boolean;
}

const BLOCK =
  /^(?:p|div|h\d|li|[uod]l|d[td]|t[rdh]|table|caption|section|article|header|footer|main|hr|blockquote|details|summary|pre)$/;
const UNSEEN = /^(?:script|style|noscript|template|head|nav|select|svg|iframe)$/;
/** Style sheets set these spans apart, where the markup has no space. */
const SET_APART = /detail-|course|credit|hours|title|code/i;

export const isElement = (node: AnyNode): node is Element => 'attribs' in node;

/** A description that is folded away until a click is still the entry's. */
function isUnseen({ name, attribs: { style = '', class: names = '' } }: Element): boolean {
  const isFolded = /desc|extra|body|collapse/i.test(names);
  return UNSEEN.test(name) || (/display:\s*none/i.test(style) && !isFolded) || /\bsr-only\b/.test(names);
}

function holdsBareCredits({ attribs: { class: names = '' }, children, next }: Element): boolean {
  if (!/credit|hours|units/i.test(names) || /lec|lab|contact/i.test(names)) return false;
  let [only] = children;
  while (only && isElement(only) && !only.next) [only] = only.children;
  const isLast = next?.nodeType !== 3 || next.data.trim() === '';
  return isLast && only?.nodeType === 3 && !only.next && /^\d[\d.,–-]{0,12}$/.test(only.data.replace(/\s/g, ''));
}

/** The visible text of some nodes, without the elements that `skip` picks. */
export function linesOf(nodes: readonly AnyNode[], skip?: (element: Element) => boolean): HtmlLine[] {
  const lines: HtmlLine[] = [];
  let [text, startsBlock] = ['', true];
  let start: Pick<HtmlLine, 'line' | 'tag'> | undefined;

  function end(isBlock: boolean, isCredits = false): void {
    if (start)
      lines.push({
        text: text
          .replace(/[\u200b\u00ad]/g, '')
          .replace(/\s+/g, ' ')
          .trim(),
        ...start,
        startsBlock,
        isCredits,
      });
    startsBlock = isBlock || !start;
    [text, start] = ['', undefined];
  }

  function visit(node: AnyNode, tag: string): void {
    if (node.nodeType === 3) {
      const indent = node.data.search(/[^\s\u200b]/);
      const line = node.sourceCodeLocation?.startLine;
      if (indent >= 0) start ??= { tag, line: line && line + node.data.slice(0, indent).split('\n').length - 1 };
      text += node.data;
    }
    if (!isElement(node) || isUnseen(node) || skip?.(node)) return;
    const isCredits = holdsBareCredits(node);
    const isBlock = isCredits || BLOCK.test(node.name);
    const margin = node.name === 'span' && SET_APART.test(node.attribs.class ?? '') ? ' ' : '';
    if (isBlock || node.name === 'br') end(isBlock);
    text += margin;
    for (const child of node.children) visit(child, isBlock ? node.name : tag);
    if (isBlock) end(true, isCredits);
    else if (margin && !/^[.,;:)]/.test(node.next?.nodeType === 3 ? node.next.data : '')) text += margin;
  }

  for (const node of nodes) visit(node, '');
  end(true);
  return lines;
}

export function textIn(nodes: readonly AnyNode[], joint = ' '): string {
  return linesOf(nodes)
    .map(({ text }) => text)
    .join(joint);
}

/** The nearest elements within a parent that have one of the names, without a search of what they hold. */
export function nearest(parent: Element, names: RegExp, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (!isElement(child)) continue;
    if (names.test(child.name)) found.push(child);
    else if (child.name !== 'table') nearest(child, names, found);
  }
  return found;
}

/** Banner sets a title in one row and its details in the next. */
export function rowAfter(cell: Element): Element | undefined {
  let next = cell.parent?.next;
  while (next && !isElement(next)) next = next.next;
  return next ?? undefined;
}
