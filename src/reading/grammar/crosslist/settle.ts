import { courseKey, type CourseCode } from '../../../domain/course-code.ts';
import type { Reading } from '../../../domain/readings.ts';
import { ofKind, open, read, type Context } from '../claim.ts';
import type { CrosslistClaim } from './statement.ts';

/** The partners that an entry names, less its own code and those that it says have ended. */
export function settleCrosslist(claims: readonly CrosslistClaim[], context: Context): Reading<readonly CourseCode[]> {
  const [doubt] = ofKind(claims, 'doubt');
  if (doubt) return open(context, doubt.reason, [doubt]);
  const stated = ofKind(claims, 'partners');
  const gone = new Set(
    [context.entry.course, ...ofKind(claims, 'retired').flatMap((claim) => claim.courses)].map(courseKey),
  );
  const partners = [...new Set(stated.flatMap((claim) => claim.courses))].filter((code) => !gone.has(courseKey(code)));
  if (partners.length > 0 && ofKind(claims, 'alone').length > 0)
    return open(context, 'it names a partner, and says that there is none', claims);
  return read(context, partners, partners.length > 0 ? [...stated, ...claims] : claims);
}
