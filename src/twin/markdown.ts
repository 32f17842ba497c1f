import { boxAround, type Box } from './box.ts';
import { textOf, wholeWordsOf, type Block, type Doubt, type Line } from './text.ts';

/** A word of the final text that remains in doubt. */
export interface Suspect {
  readonly text: string;
  readonly reason: Doubt;
  readonly others?: readonly string[] | undefined;
  readonly box?: Box | undefined;
}

/** What is printed stays text: nothing in a scan can become a link, a tag or a list. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_<>|~]|&(?=#?\w+;)|\](?=[(:[])/g, '\\$&')
    .replace(/^[#+=-]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

const lineText = (line: Line): string => escapeMarkdown(textOf(line.words));

function blockText(block: Block): string {
  if (block.kind === 'table') {
    const [head = [], ...body] = block.rows.map((row) => row.map(lineText));
    return [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  }
  const lines = block.lines.map(lineText);
  if (block.kind === 'heading') return `${'#'.repeat(block.level)} ${lines.join(' ')}`;
  if (block.kind === 'figure') return ['<!-- figure -->', ...lines.map((label) => `> ${label}`)].join('\n');
  return block.kind === 'caption' ? `*${lines.join('\n')}*` : lines.join('\n');
}

/** Lines break where they do in print, so a word that was hyphenated there still is. */
export function pageMarkdown(blocks: readonly Block[]): string {
  return blocks.map((block) => `${blockText(block)}\n`).join('\n');
}

export function suspectsOf(blocks: readonly Block[]): Suspect[] {
  return wholeWordsOf(blocks).flatMap((parts) => {
    const doubted = parts.find((part) => part.doubt);
    if (!doubted?.doubt) return [];
    const boxes = parts.flatMap((part) => part.box ?? []);
    const text = parts.map((part) => part.text).join('\n');
    return {
      text,
      reason: doubted.doubt,
      others: doubted.others,
      box: boxes.length > 0 ? boxAround(boxes) : undefined,
    };
  });
}
