import { listOf } from '../../domain/wording.ts';
import { notChecked, PASS, type Rule } from '../rule.ts';
import { isItsYear, offeringInWords } from './offering.ts';

export const offeredOutOfSeason: Rule = {
  id: 'F-3',
  needsProse: true,
  sharedBy: () => true,
  check({ section, entry }, { availability, calendar, entryFor }) {
    const offering = entryFor(section.course) && availability?.offeringOf(entry);
    if (!offering) return PASS;
    if (offering.terms.length === 0) return notChecked('the entry names no season for certain');
    const { season } = calendar;
    if (!season) return notChecked("the term's season is unknown; give it under the policy's calendar");
    const named = offering.terms.filter((term) => term.season === season);
    if (named.some((term) => term.years === 'some' || isItsYear(term, calendar))) return PASS;
    if (named.some((term) => isItsYear(term, calendar) === undefined))
      return notChecked("it runs in alternate years, and the policy's calendar.years doesn't say how they are counted");
    // Catalogs state the regular year, and leave summer and winter sessions to their own bulletins.
    if ((season === 'summer' || season === 'winter') && named.length === 0 && offering.terms.length > 1) return PASS;
    const when = named.length > 0 ? `${season} of an ${named[0]?.years === 'odd' ? 'even' : 'odd'} year` : season;
    const compared = { catalog: listOf(offeringInWords(offering.terms)), schedule: when };
    const message = `Scheduled in ${when}, where the catalog offers it in ${compared.catalog}.`;
    return { kind: 'finding', message, compared, catalog: offering.quote() };
  },
};
