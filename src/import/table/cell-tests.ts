import { parseCredits } from '../values/credits.ts';
import { plainFigures, subjectCodeIn } from '../values/section-label.ts';

/** How the cells of the columns that catalogs and schedules share are told. */
export const SHARED_TESTS = {
  subject: (text: string) => /^(?:[A-Z][A-Z&/ _-]{0,7}|[A-Za-z&]{1,5})$/.test(subjectCodeIn(text)),
  // A column headed "Catalog" may hold the catalog's year.
  number: (text: string) =>
    /^20[23]\d$/.test(text) ? null : /^[A-Z]{0,2}\d{1,6}(?:[.-]\d{1,3})?[A-Z]{0,4}\d?$/i.test(plainFigures(text)),
  credits: parseCredits,
};
