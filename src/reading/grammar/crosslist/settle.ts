import { courseKey, type CourseCode } from '../../../domain/course-code.ts';
import type { Reading } from '../../../domain/readings.ts';
import { ofKind, open, read, type Context } from '../claim.ts';
import type { CrosslistClaim } from './meaning.ts';

/** The partners that an entry names, less its own code and those that it says have ended. */
export function settleCrosslist(claims: readonly CrosslistClaim[], context: Context): Reading<readonly CourseCode[]> {
  const [doubt] = ofKind(claims, 'doubt');
  if (doubt) return open(context, doubt.reason, [doubt]);
  const current = new Map<string, CourseCode>();
  const retired = new Set<string>();
  for (const claim of ofKind(claims, 'partners', 'retired', 'revived')) {
    for (const code of claim.courses) {
      if (claim.kind === 'retired') retired.add(courseKey(code));
      else current.set(courseKey(code), code);
      if (claim.kind === 'revived') retired.delete(courseKey(code));
    }
  }
  retired.add(courseKey(context.entry.course));
  const partners = [...current].flatMap(([key, code]) => (retired.has(key) ? [] : code));
  const rotating = ofKind(claims, 'partners').find((claim) => claim.rotates);
  if (rotating?.courses.every((code) => !retired.has(courseKey(code))))
    return open(context, 'the listings take turns, and it is not clear whose turn it is', claims);
  const latest = ofKind(claims, 'partners').at(-1);
  if (latest?.today && partners.some((code) => !latest.courses.includes(code)))
    return open(context, 'an earlier listing may have ended', claims);
  if (partners.length > 0 && ofKind(claims, 'alone').length > 0)
    return open(context, 'it names a partner, and says that there is none', claims);
  return read(context, partners, partners.length > 0 ? [...ofKind(claims, 'partners', 'revived'), ...claims] : claims);
}
