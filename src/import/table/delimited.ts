import Papa from 'papaparse';
import type { Row, Table } from './table.ts';

export function readDelimited(text: string, file: string): Table {
  const { delimiter } = Papa.parse(text.slice(0, 100_000), { preview: 20, skipEmptyLines: true }).meta;
  const rows: Row[] = [];
  let [offset, line] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const raw = text.slice(offset, meta.cursor);
      const fault = errors.length > 0 ? 'a quotation mark is not closed, or has text after it' : undefined;
      if (data.some((cell) => cell.trim() !== ''))
        rows.push({ cells: data, from: { file, line }, text: raw.trim(), fault });
      for (let at = raw.indexOf('\n'); at >= 0; at = raw.indexOf('\n', at + 1)) line++;
      offset = meta.cursor;
    },
  });
  return { file, format: delimiter === '\t' ? 'TSV' : 'CSV', rows, keepsLines: true };
}
