import type { Row, Table } from './table.ts';

function parseRecord(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}

function cellOf(value: unknown): string {
  return typeof value === 'string' ? value : value === null || value === undefined ? '' : JSON.stringify(value);
}

/** The records' keys become the header. */
export function readJsonLines(text: string, file: string): Table {
  const lines = text
    .split('\n')
    .flatMap((line, index) =>
      line.trim() ? [{ text: line, from: { file, line: index + 1 }, record: parseRecord(line) }] : [],
    );
  const keys = [...new Set(lines.flatMap(({ record }) => Object.keys(record ?? {})))];
  const rows = lines.map(({ record, ...row }): Row => {
    const cells = keys.map((key) => cellOf(record?.[key]));
    return record ? { ...row, cells } : { ...row, cells, fault: 'the line is not a JSON object' };
  });
  return {
    file,
    format: 'JSON Lines',
    rows: [{ cells: keys, from: { file, line: 1 }, text: '' }, ...rows],
  };
}
