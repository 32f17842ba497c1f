/*
 * A page's fields stand on lines of their own. Where a scraper has lost the line breaks, only their names part them.
 * Not every name before a colon is one: a requisite's title may be "Ceramics: Wheel Throwing" or "JavaScript: Basics".
 */
const NAME = String.raw`[A-Z][a-z-]{2,}(?:\(s\))?(?: [A-Za-z&][a-z]*){0,3}(?:\(s\))?:$`;
const OF_A_READING = '(?=Pre-?req|Co-?req|Restrictions|Repeatable|Cross-?list|Also listed)';

/** "KILN 210Studio Hours:", "instructorLast Taught:", "RulesPrerequisites:" */
const GLUED = new RegExp(String.raw`(?:(?<=[\d)]|\b[a-z]{3,})|(?<=[a-z])${OF_A_READING})${NAME}`);
const WELL_KNOWN =
  /(?<=[\w)\]%] )(?:(?:Breadth|Distribution) (?:Requirements?|Areas?)|(?:Instructional )?Contact Hours|Course Designation|Last (?:Taught|Offered)|Learning Outcomes|Formerly known as|Equivalent to|(?<=[\d)] )Description|Instruction Mode|Schedule Types?|(?:Terms?|Semesters?) Offered):$/;

const LONGEST_NAME = 48;

/** Where the fields start that have run into the words before them. */
export function runOnFields(text: string): number[] {
  const starts: number[] = [];
  for (let colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
    const from = Math.max(0, colon - LONGEST_NAME);
    const name = text.slice(from, colon + 1);
    const field = GLUED.exec(name) ?? WELL_KNOWN.exec(name);
    if (field) starts.push(from + field.index);
  }
  return starts;
}
