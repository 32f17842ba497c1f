import { courseKey, type CourseCode } from '../domain/course-code.ts';
import { listOf } from '../domain/wording.ts';
import { cite, openReading, PASS, unknownField, type Rule } from './rule.ts';

const inWords = (codes: readonly CourseCode[]): string =>
  listOf([...new Set(codes.map(courseKey))].sort()) || 'no course';

export const crossListingNotCataloged: Rule = {
  id: 'C-7',
  needs: { column: 'cross-list', has: (section) => section.crosslist !== undefined },
  check(pair) {
    const [published, stated] = [pair.section.crosslist, pair.readings.crosslist];
    if (published?.state === 'unclear') return unknownField(published, "the section's cross-list");
    if (stated.state === 'open') return openReading(pair, 'crosslist', 'cross-listing');
    const compared = {
      catalog: inWords(stated.value),
      schedule: inWords(published?.state === 'known' ? published.value : []),
    };
    if (compared.catalog === compared.schedule) return PASS;
    const message = `Cross-listed with ${compared.schedule}, where the catalog names ${compared.catalog}.`;
    return { kind: 'finding', message, compared, catalog: cite(stated, pair.entry) };
  },
};
