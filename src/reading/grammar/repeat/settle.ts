import { soleCredit } from '../../../domain/credits.ts';
import { valueOf } from '../../../domain/field.ts';
import type { Reading, RepeatLimit } from '../../../domain/readings.ts';
import { ofKind, open, read, type Context } from '../claim.ts';
import type { RepeatClaim } from './meaning.ts';

/** Some catalogs print the cap beside the credits: "5, max. 15". */
function capInCredits({ entry }: Context): Reading<RepeatLimit> | undefined {
  const evidence = entry.credits?.evidence;
  const cap = /\bmax(?:imum)?\b[.:]?\s*(?:of )?(\d+(?:\.\d+)?)/i.exec(evidence?.quote ?? '')?.[1];
  if (!evidence || cap === undefined) return undefined;
  const cited = { ...evidence, reader: 'grammar', constructions: ['cap-beside-credits'] } as const;
  return { state: 'read', value: { kind: 'credits', value: Number(cap) }, evidence: [cited] };
}

function valuesOf(claims: readonly { value: number }[]): number[] {
  return [...new Set(claims.map((claim) => claim.value))];
}

/** Weighs all that an entry says on repeating. */
export function settleRepeat(given: readonly RepeatClaim[], context: Context): Reading<RepeatLimit> {
  const once = soleCredit(valueOf(context.entry.credits) ?? [{ min: 0, max: 1 }]);
  const claims = given.map((claim): RepeatClaim => {
    if (claim.kind === 'enrolments' && claim.value <= 1) return { ...claim, kind: 'no' };
    if (claim.kind !== 'extraCredits') return claim;
    return once
      ? { ...claim, kind: 'credits', value: claim.value + once }
      : { ...claim, kind: 'doubt', reason: 'the cap comes on top of credits that vary' };
  });
  const [doubt] = ofKind(claims, 'doubt');
  if (doubt) return open(context, doubt.reason, [doubt]);
  const [credits, enrolments, atLeast] = [
    ofKind(claims, 'credits'),
    ofKind(claims, 'enrolments'),
    ofKind(claims, 'atLeast'),
  ];
  const [no, may] = [ofKind(claims, 'no'), ofKind(claims, 'may')];
  const [[credit, otherCredit], [count, otherCount]] = [valuesOf(credits), valuesOf(enrolments)];
  const beside = capInCredits(context);
  const besideCap = beside?.state === 'read' && beside.value.kind === 'credits' ? beside.value.value : undefined;
  if (
    otherCredit !== undefined ||
    (otherCount !== undefined && credit === undefined) ||
    (besideCap && credit && besideCap !== credit)
  ) {
    return open(context, 'it gives two different caps', [...credits, ...enrolments]);
  }
  const isApart = credits[0]?.sentence.start !== enrolments[0]?.sentence.start;
  if (credit && count && once && (credit === once || (isApart && credits[0]?.strict && credit !== count * once)))
    return open(context, 'the caps on credits and on enrolments do not agree', [...credits, ...enrolments]);
  if (
    no.length > 0 &&
    (may.length + enrolments.length + atLeast.length > 0 || (credit ?? besideCap ?? once) !== once)
  ) {
    return open(context, 'it both allows and forbids a repeat', claims);
  }
  if (no.length > 0) return read(context, { kind: 'no' }, no);
  if (credit !== undefined) {
    const both = count !== undefined && otherCount === undefined && { enrolments: count };
    return read(context, { kind: 'credits', value: credit, ...both }, [...credits, ...enrolments]);
  }
  if (beside) return beside;
  if (count !== undefined) return read(context, { kind: 'enrolments', value: count }, enrolments);
  if (atLeast.length > 0) return read(context, { kind: 'enrolments', value: Math.max(...valuesOf(atLeast)) }, atLeast);
  if (may.length > 0) return read(context, { kind: 'unlimited' }, may);
  return claims.some((claim) => claim.strict)
    ? open(context, 'it speaks of repeating, and gives no limit that catalint can read', claims)
    : read(context, { kind: 'unstated' }, claims);
}
