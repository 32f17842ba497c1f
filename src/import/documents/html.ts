import type { CheerioAPI } from 'cheerio';
import type { AnyNode } from 'domhandler';
import type { Position } from '../../domain/source.ts';
import type { TextDocument } from './document.ts';
import { refuseBeyond, refuseHugeMarkup } from './limits.ts';

export interface HtmlDocument {
  readonly $: CheerioAPI;
  /** Where an element or a text node starts. One that the parser implied, such as `tbody`, has no line. */
  readonly positionOf: (node: AnyNode) => Position;
}

/** Parses as a browser does. Nothing is fetched, and no script runs. */
export async function loadHtml({ name: file, text }: Pick<TextDocument, 'name' | 'text'>): Promise<HtmlDocument> {
  refuseHugeMarkup(text, { file });
  const [{ load }, { adapter }] = await Promise.all([import('cheerio'), import('parse5-htmlparser2-tree-adapter')]);
  let [depth, elements] = [0, 0];
  // Parsing slows with the square of the depth, so the limits are held as it goes.
  const treeAdapter = {
    ...adapter,
    onItemPush(): void {
      refuseBeyond('nesting', ++depth, { file });
      refuseBeyond('elements', ++elements, { file });
    },
    onItemPop(): void {
      depth--;
    },
    // Only the first line is cited, and a node's whole location takes more memory than the node.
    setNodeSourceCodeLocation(node: AnyNode, location: { startLine: number } | null): void {
      if (location) Object.assign(node, { sourceCodeLocation: { startLine: location.startLine } });
    },
    updateNodeSourceCodeLocation: (): void => undefined,
  };
  return {
    $: load(text, { sourceCodeLocationInfo: true, treeAdapter }),
    positionOf: (node) => ({ file, line: node.sourceCodeLocation?.startLine }),
  };
}
