const LONGEST_QUOTE = 400;

const SUBJECT = String.raw`(?:[A-Z][A-Z&/]{1,9} ){0,2}[A-Z][A-Z&/]{1,9}[ -]?`;
const COURSE = new RegExp(String.raw`\b(?:${SUBJECT}[A-Z]{0,2}\d[\w.]*\b|\d{1,2}[A-Z]?[.-][A-Z]?\d{3,4}[A-Z]?\b)`, 'g');
const NUMBER = /\b(?:\d+(?:\.\d+)?[a-z]{0,2}|two|three|four|five|six|seven|eight|nine|ten|twelve)\b/g;
const COURSE_LIST = /COURSE(?:(?:,? (?:and|or) |, ?|\/)(?:COURSE|N)\b)+/g;

/** A sentence with its particulars taken out, so that sentences which need the same construction fall together. */
export function shapeOf(quote: string): string {
  return quote
    .slice(0, LONGEST_QUOTE)
    .replace(/\s+/g, ' ')
    .split(COURSE)
    .map((words) => words.toLowerCase().replace(NUMBER, 'N'))
    .join('COURSE')
    .replace(COURSE_LIST, (list) => {
      const joints = ['and', 'or'].filter((joint) => list.includes(joint));
      return `COURSES${joints.length > 0 ? `(${joints.join('+')})` : ''}`;
    })
    .replace(/[. ]+$/, '')
    .trim();
}

export function wordsOf(quote: string): Set<string> {
  return new Set(quote.match(/\b[A-Za-z][a-z'-]+\b/g)?.map((word) => word.toLowerCase()));
}
