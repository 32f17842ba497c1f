import { STANDINGS, type Audience, type Standing } from '../../domain/availability.ts';
import { valueOf } from '../../domain/field.ts';
import { listOf } from '../../domain/wording.ts';
import { spellsTitle, titleWords } from '../lookup/titles.ts';
import { notChecked, PASS, type Rule } from '../rule.ts';

function inWords({ standings, majors }: Audience): string {
  const parts = [
    standings && `${listOf(standings, 'or')} standing`,
    majors && `a major in ${listOf(majors.toSorted(), 'or')}`,
  ];
  return parts.filter(Boolean).join(' and ') || 'no standing or major';
}

/** "Junior standing" may or may not admit graduate students, so they count only where a side admits no one else. */
function standingKey(standings: readonly Standing[] = STANDINGS): string {
  const undergraduates = standings.filter((standing) => standing !== 'graduate');
  return (undergraduates.length > 0 ? undergraduates : standings).join();
}

function sameMajors(ours: readonly string[], theirs: readonly string[]): boolean {
  const within = (some: readonly string[], others: readonly string[]): boolean =>
    some.every((a) =>
      others.some((b) => spellsTitle(titleWords(a), titleWords(b)) || spellsTitle(titleWords(b), titleWords(a))),
    );
  return within(ours, theirs) && within(theirs, ours);
}

export const studentRestrictionDiffers: Rule = {
  id: 'F-7',
  needsProse: true,
  needs: { column: 'student restriction', has: (section) => section.studentRestriction !== undefined },
  sharedBy: (a, b) => valueOf(a.studentRestriction) === valueOf(b.studentRestriction),
  check({ section, entry }, { availability }) {
    // A department may reserve one section for a cohort, so a silent entry contradicts nothing.
    const stated = availability?.audienceOf(entry);
    if (!stated) return PASS;
    if (!stated.audience) return notChecked("the catalog's restriction could not be read with certainty");
    const text = valueOf(section.studentRestriction);
    const enforced = text === undefined ? {} : availability?.audienceIn(text);
    if (!enforced) return notChecked("the section's restriction could not be read with certainty");
    if (text === undefined && stated.waivable) return PASS;

    const { standings, majors } = stated.audience;
    const standingsAgree = !standings || standingKey(standings) === standingKey(enforced.standings);
    if (standingsAgree && (!majors || enforced.majors)) {
      // A schedule's code for a major can't be told from another major.
      return !majors || sameMajors(majors, enforced.majors ?? [])
        ? PASS
        : notChecked('the two sides name majors in different words');
    }
    const compared = { catalog: inWords(stated.audience), schedule: inWords(enforced) };
    const message = `Registration asks for ${compared.schedule}, where the catalog asks for ${compared.catalog}.`;
    return { kind: 'finding', message, compared, catalog: stated.evidence };
  },
};
