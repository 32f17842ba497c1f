import type { Entry } from '../../domain/catalog.ts';
import type { CourseCode } from '../../domain/course-code.ts';
import { memo } from '../../domain/memo.ts';
import type { ReadingsOf } from '../../domain/readings.ts';
import type { CatalogLookup } from './catalog.ts';

export interface PartnerLookup {
  /** The codes that the catalog joins directly to this one, whichever entry says so. */
  readonly partnersOf: (course: CourseCode) => ReadonlySet<string>;
  /** The same course, partners, or both partners of a third. */
  readonly areConnected: (a: CourseCode, b: CourseCode) => boolean;
}

export function lookUpPartners(catalog: CatalogLookup, readingsOf: ReadingsOf): PartnerLookup {
  const { keyOf } = catalog;

  /** A heading's codes in other subjects are partners. Those of `MATH 220A-B-C` are a sequence. */
  const namedBy = memo((entry: Entry): string[] => {
    const { crosslist, pointer } = readingsOf(entry);
    const inHeading = entry.otherCodes.some((code) => stemOf(code) !== stemOf(entry.course)) ? entry.otherCodes : [];
    const named = [...(crosslist.state === 'read' ? crosslist.value : []), ...(pointer ? [pointer] : [])];
    return [entry.course, ...inHeading, ...named].map(keyOf);
  });

  const ownPartners = (course: CourseCode): string[] =>
    catalog.entriesFor(course).flatMap((entry) => {
      const named = namedBy(entry);
      return named.includes(keyOf(course)) ? named : named.slice(1);
    });

  const partnersOf = memo((course: CourseCode) => {
    const key = keyOf(course);
    const naming = catalog.entriesMentioning(course).filter((entry) => namedBy(entry).includes(key));
    const partners = new Set([...ownPartners(course), ...naming.map((entry) => keyOf(entry.course))]);
    partners.delete(key);
    return partners;
  });

  function areConnected(a: CourseCode, b: CourseCode): boolean {
    const [keyA, keyB] = [keyOf(a), keyOf(b)];
    if (keyA === keyB || ownPartners(a).includes(keyB) || ownPartners(b).includes(keyA)) return true;
    const ofB = partnersOf(b);
    return [...partnersOf(a)].some((third) => ofB.has(third));
  }

  return { partnersOf, areConnected };
}

const stemOf = (course: CourseCode): string => course.replace(/[A-Z]+$/, '');
