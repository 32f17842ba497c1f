import { LETTERED_NUMBER } from '../../domain/course-number.ts';
import { parseCredits } from '../values/credits.ts';
import { plainFigures, subjectCodeIn } from '../values/section-label.ts';

const NUMBER = new RegExp(String.raw`^(?:[A-Z]{0,2}\d{1,6}(?:[.-]\d{1,3})?[A-Z]{0,4}\d?|${LETTERED_NUMBER})$`, 'i');

/** How the cells of the columns that catalogs and schedules share are told. */
export const SHARED_TESTS = {
  subject: (text: string) => /^(?:[A-Z][A-Z&/ _-]{0,7}|[A-Za-z&]{1,5})$/.test(subjectCodeIn(text)),
  // A column headed "Catalog" may hold the catalog's year.
  number: (text: string) => (/^20[23]\d$/.test(text) ? null : NUMBER.test(plainFigures(text))),
  credits: parseCredits,
};
