const SEASON = '(?:fall|autumn|winter|spring|summer)';
const YEAR = String.raw`(?:19|20)\d\d`;
const TERM = new RegExp(
  String.raw`(?<![a-z])${SEASON}(?:[ _](?:semester|term|quarter|session|I{1,3}))?[ ,_-]*${YEAR}(?!\d|[-/]\d)|(?<![\d/-])${YEAR}[ _-]*${SEASON}`,
  'i',
);

/** The term that a title or a sheet's name mentions: `Fall 2026`. */
export function termNamedIn(text: string): string | undefined {
  return TERM.exec(text)?.[0];
}

/**
 * A day near the middle of a named term, as a time. Codes such as `202710` give none, since campuses count
 * their years differently.
 */
export function middleOfTerm(text: string): number | undefined {
  const term = termNamedIn(text)?.toLowerCase();
  if (term === undefined) return undefined;
  const month = term.includes('winter') ? 1 : term.includes('spring') ? 3 : term.includes('summer') ? 6 : 9;
  return Date.UTC(Number(/\d{4}/.exec(term)?.[0]), month);
}
