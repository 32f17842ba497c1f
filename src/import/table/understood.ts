import type { InputNotice } from '../../domain/imported.ts';
import { InputError } from '../../domain/input-error.ts';
import { MappingError, type ColumnMapping } from '../../domain/mapping-error.ts';
import { count, firstFew } from '../../domain/wording.ts';
import { ColumnMatcher, type ColumnRules } from './columns.ts';
import { blocksOf, type Block } from './header.ts';
import type { Table } from './table.ts';

const HEADINGS_SHOWN = 40;

export interface Side<F extends string> extends ColumnRules<F> {
  readonly name: ColumnMapping['side'];
  /** What keeps a block from being read, if anything: "no column names the course". */
  readonly lack: (block: Block<F>) => string | undefined;
  /** True for a block that belongs to the other side. */
  readonly isSwapped: (block: Block<F>) => boolean;
}

export function swappedError(given: ColumnMapping['side'], position: { file: string }): InputError {
  const other = given === 'catalog' ? 'schedule' : 'catalog';
  return new InputError(`this looks like a ${other}, but was given as the ${given}; are the two swapped?`, position);
}

function refusal<F extends string>(block: Block<F>, side: Side<F>): InputError {
  if (side.isSwapped(block)) return swappedError(side.name, block.header.from);
  const columns = block.layout.columns ?? [];
  const seen = columns.map(({ heading, field }) => `"${heading.slice(0, 60)}"${field ? ` (${field})` : ''}`);
  const unknown = columns.find(({ field }) => field === null)?.heading.slice(0, 60) ?? 'Heading';
  const fields = Object.keys(side.vocabulary);
  const cause =
    `${side.lack(block) ?? ''}. The columns seen are ${firstFew(seen, HEADINGS_SHOWN)}. ` +
    `Map them in the policy, as in columns: { ${side.name}: { ${JSON.stringify(unknown)}: FIELD } }, ` +
    `where FIELD is one of ${fields.join(', ')} or ignore`;
  return new MappingError(cause, block.header.from, { side: side.name, layout: block.layout, fields });
}

function skipped(block: Block<string>, reason: string): InputNotice {
  const what = block.table.sheet === undefined ? 'A table' : `The sheet "${block.table.sheet}"`;
  const message = `${what}, of ${count(block.body.length, 'row')}, was not read: ${reason}.`;
  return { notice: 'TABLE-NOT-READ', message, position: block.header.from };
}

/** The blocks that can be read, with a notice for each that can't. Refuses a file that has none. */
export function understoodBlocks<F extends string>(
  tables: readonly Table[],
  side: Side<F>,
  file: string,
): { blocks: Block<F>[]; notices: InputNotice[] } {
  const matcher = new ColumnMatcher(side);
  const all = tables.flatMap((table) => blocksOf(table, matcher));
  const blocks: Block<F>[] = [];
  const notices: InputNotice[] = [];
  for (const block of all) {
    const other = side.name === 'catalog' ? 'schedule' : 'catalog';
    const reason = side.isSwapped(block)
      ? `it looks like a ${other}`
      : block.table.hidden
        ? 'it is hidden'
        : side.lack(block);
    // A web page lays itself out with tables, which are no loss.
    const isLayout = block.table.format === 'HTML table' && block.score < 3;
    if (reason === undefined) blocks.push(block);
    else if (block.body.length > 0 && !isLayout) notices.push(skipped(block, reason));
  }
  if (blocks.some((block) => block.body.length > 0)) return { blocks, notices };
  if (blocks[0]) throw new InputError('the table has a header, and no rows under it', blocks[0].header.from);
  const [likeliest] = all
    .filter(({ table }) => !table.hidden)
    .sort((a, b) => b.score - a.score || b.body.length - a.body.length);
  if (!likeliest)
    throw new InputError(`the file holds no table, and is no ${side.name} of a kind that catalint reads`, { file });
  throw refusal(likeliest, side);
}
