/** The source of a pattern for a number with letters between its figures: `4V87`, `3TP3`. */
export const LETTERED_NUMBER = String.raw`\d[A-Z][A-Z\d]\d`;

/** The source of a pattern for any course's number. */
export const COURSE_NUMBER = String.raw`(?:[A-Z]{0,2}\d{1,6}(?:\.\d{1,3})?[A-Z]{0,4}\d?|${LETTERED_NUMBER})`;

const LETTERED = new RegExp(`^${LETTERED_NUMBER}$`);

/** The figures that place a number among others: `C210L` has 210. A letter between figures holds a place: `4V87` has 4087. */
export function figuresIn(number: string): string {
  return LETTERED.test(number) ? number.replace(/\D/g, '0') : (/\d+/.exec(number)?.[0] ?? '');
}

const BARE = new RegExp(String.raw`^(?:\d{2,5}[A-Z]{0,2}|\d{3}[A-Z]\d|${LETTERED_NUMBER})$`, 'i');

/** True for a number that may stand in a list without its subject, as in `PHYS 1200 or 1250`. */
export const isBareNumber = (text: string): boolean => BARE.test(text);
