/* A page's fields stand on lines of their own. Where a scraper has lost the line breaks, only their names part them. */

/** "KILN 210Last Taught:" */
const GLUED = /(?<=[a-z]{2}|[\d)])[A-Z][a-z-]{2,}(?:\(s\))?(?: [A-Za-z&][a-z]*){0,3}(?:\(s\))?:$/;
const WELL_KNOWN =
  /(?<=[\w)%] )(?:(?:Breadth|Distribution) Requirements?|(?:Instructional )?Contact Hours|Course Designation|Last (?:Taught|Offered)|Learning Outcomes|Formerly known as|Description|Schedule Types?|(?:Terms?|Semesters?) Offered):$/;
/** "KILN 210 Instruction Mode:", which could also be the course's title. */
const AFTER_A_CODE = /(?<=(?:\d{3}[A-Z]{0,2}|\)|or better) )[A-Z][a-z]{2,}(?: [A-Z][a-z]+){0,2}:$/;
const LIST_GOES_ON = /^[^.:\n]*?(?:\d\d|consent|permission|approval|equivalent|standing|concurrent)/i;

const LONGEST_NAME = 48;
const LONGEST_VALUE = 200;

/** Where the fields start that have run into the words before them. */
export function runOnFields(text: string): number[] {
  const starts: number[] = [];
  for (let colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
    const from = Math.max(0, colon - LONGEST_NAME);
    const name = text.slice(from, colon + 1);
    const sure = GLUED.exec(name) ?? WELL_KNOWN.exec(name);
    const field = sure ?? AFTER_A_CODE.exec(name);
    if (field && (sure || !LIST_GOES_ON.test(text.slice(colon + 1, colon + LONGEST_VALUE))))
      starts.push(from + field.index);
  }
  return starts;
}
