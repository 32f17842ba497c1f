/** The habits of wording that differ from campus to campus. */
export interface ProseSettings {
  /** Whose consent, offered in place of a prerequisite, makes it `hard-with-consent`. */
  readonly consentFrom: 'instructor' | 'anyone';
  /** Whether "repeated three times" is four enrolments or three. */
  readonly repeatedTimes: 'after-the-first' | 'in-total';
  /** Which binds tighter in "A and B or C". With `neither`, the grouping stays open. */
  readonly tighter: 'neither' | 'and' | 'or';
  /** What a comma means in a list that has no "and" or "or": "A, B". */
  readonly comma: 'and' | 'or' | 'unclear';
  /** The same for a semicolon: "A; B". */
  readonly semicolon: 'and' | 'or' | 'unclear';
}

export const DEFAULT_PROSE_SETTINGS: ProseSettings = {
  consentFrom: 'anyone',
  repeatedTimes: 'after-the-first',
  tighter: 'neither',
  comma: 'and',
  semicolon: 'and',
};
