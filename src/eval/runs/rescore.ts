import { InputError } from '../../domain/input-error.ts';
import type { InputFile } from '../../import/input-file.ts';
import { parseLabelFile } from '../labels/label-file.ts';
import { pairWithKeys } from '../packets/judge.ts';
import { parseKeyFile } from '../packets/key.ts';
import { hashOfKeys, hashOfLabels, type Run } from './run.ts';

/** The same answers under corrected labels. What stood beside them was scored on the old ones, so it is dropped. */
export function withLabels(run: Run, file: InputFile): Run {
  if (run.kind === 'packets') {
    const keys = parseKeyFile(file);
    const answers = pairWithKeys(
      run.answers.map(({ key, answer }) => ({ id: key.id, ...answer })),
      keys,
    );
    return { ...run, hashes: { ...run.hashes, labels: hashOfKeys(keys) }, beside: {}, answers };
  }
  const rows = new Map(parseLabelFile(file).map((row) => [row.id, row]));
  const answers = run.answers.map((entry) => {
    const row = rows.get(entry.id);
    if (!row) throw new InputError(`there is no label for ${entry.id}, which the run read`, { file: file.name });
    return { ...entry, label: row.label };
  });
  return { ...run, hashes: { ...run.hashes, labels: hashOfLabels(answers) }, beside: {}, answers };
}
