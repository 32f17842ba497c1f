import { isScalar, parseDocument, Scalar, visit } from 'yaml';
import { textOf, type InputFile } from '../input-file.ts';
import type { LoadBeside } from './policy.ts';

/** The policy with the text of each iCalendar file in place of its path, so that it can be stored on its own. */
export async function inlineCalendars(file: InputFile, loadBeside: LoadBeside): Promise<InputFile> {
  const document = parseDocument(textOf(file));
  const paths: Scalar[] = [];
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === 'holidays' && isScalar(value) && /\.ics$/i.test(String(value.value)))
        paths.push(value);
    },
  });
  if (paths.length === 0 || document.errors.length > 0) return file;
  for (const path of paths) {
    path.value = textOf(await loadBeside(String(path.value)));
    path.type = Scalar.QUOTE_DOUBLE;
  }
  return { name: file.name, bytes: new TextEncoder().encode(document.toString()) };
}
