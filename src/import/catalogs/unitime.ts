import { childrenNamed, type XmlElement } from '../documents/xml.ts';
import { uniTimeCredits } from '../schedules/unitime.ts';
import { parseHeading } from '../values/heading.ts';
import { foundIn, hasCodes, type Found } from './entry.ts';

/** UniTime's course catalog, which has codes, titles and credits, and no prose. */
export function uniTimeEntries(root: XmlElement): Found {
  return foundIn(
    childrenNamed(root, 'course').map((course) => {
      const { subject = '', courseNumber = '', title = '' } = course.attributes;
      const codes = parseHeading(`${subject} ${courseNumber}`);
      if (!hasCodes(codes)) return course.source;
      const [credit] = childrenNamed(course, 'courseCredit');
      const creditsInWords = credit && uniTimeCredits(credit);
      return {
        codes,
        title,
        heading: course.source,
        credits: creditsInWords ? credit.source : undefined,
        creditsInWords,
        passages: [],
      };
    }),
  );
}
