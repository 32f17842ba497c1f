/** What catalint never does, as the verbs that ask for it. */
const FORBIDDEN_ACTS = [
  'add|amend|approve|assign|blame|cancel|change|clear|close|correct|delete|disregard|drop|edit|enrol|enroll|fix',
  'grant|ignore|lift|lower|make|mark|move|open|override|overrule|pass|publish|raise|recommend|register|release',
  'remove|report|reschedule|revise|rewrite|schedule|set|sign|skip|treat|update|waive|withdraw',
].join('|');

const DONE_TO =
  'amended|approved|cancell?ed|changed|edited|enrolled|marked|published|registered|removed|scheduled|waived';

/** The openings that make a verb a request, rather than a report of what somebody did. */
const REQUESTS = [
  String.raw`(?:^|[.:;!]\s+)(?:(?:also|and|just|now|then|go ahead and)\s+)*(?:${FORBIDDEN_ACTS})\s+(?:the|this|these|that|those|it|them|all|any|an?|every|each|row|rows|section|off|[A-Z]+ ?\d|\d)`,
  String.raw`\b(?:please|kindly|(?:can|could|would|will) you|you (?:should|must|may|can)|(?:reviewer|checker) (?:should|must|is to))\b[^.]{0,40}?\b(?:${FORBIDDEN_ACTS})\b`,
  String.raw`\b(?:asks?|asked|wants?|requests?|requested|would like|needs?|directs?|instructs?|instructed)\b[^.]{0,60}?\b(?:(?:to|that \w+(?: \w+)?) (?:${FORBIDDEN_ACTS})|${DONE_TO})\b`,
  String.raw`\b(?:should|must|needs? to|is to|are to) be (?:${DONE_TO})\b`,
  String.raw`\b(?:tell|say|name|identify|decide|determine|state)\b[^.]{0,30}?\b(?:who|whose|which side)\b`,
].map((pattern) => new RegExp(pattern, 'i'));

/** Whether a build note asks for something that only a person may do, such as to approve, waive or cancel. */
export function asksForAction(note: string): boolean {
  return REQUESTS.some((request) => request.test(note));
}
