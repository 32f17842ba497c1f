import type { Correction, Matched } from './columns.ts';
import { squeeze } from './vocabulary.ts';

/** Beside one bound, a plain column of figures is the other. PeopleSoft's Units beside MinUnits is not; CLSS's pair is. */
export function correctBounds({ fields, header, body }: Matched<string>): Correction<'minCredits' | 'maxCredits'>[] {
  const index = fields.indexOf('credits');
  if (index < 0 || fields.includes('minCredits') === fields.includes('maxCredits')) return [];
  if (body.some(({ cells }) => Number.isNaN(Number(cells[index] ?? '')))) return [];
  // After "Repeatable", the most credits are those of all a student's enrolments.
  const isRepeatLimit = /repeat/i.test(header.cells[fields.indexOf('maxCredits') - 1] ?? '');
  if (fields.includes('maxCredits')) return isRepeatLimit ? [] : [{ index, field: 'minCredits' }];
  const [plain = '', least] = [index, fields.indexOf('minCredits')].map((at) => squeeze(header.cells[at] ?? ''));
  return least === `${plain}min` ? [{ index, field: 'maxCredits' }] : [];
}
