export interface CreditRange {
  readonly min: number;
  readonly max: number;
}

/** The values allowed, in rising order: `1 to 4` is one range, `3 or 4` is two. Never empty. */
export type Credits = readonly CreditRange[];

export function fixedCredits(value: number): Credits {
  return [{ min: value, max: value }];
}

export function lowestCredit(credits: Credits): number {
  return Math.min(...credits.map((range) => range.min));
}

export function highestCredit(credits: Credits): number {
  return Math.max(...credits.map((range) => range.max));
}

/** The one value allowed, or undefined where there is a choice. */
export function soleCredit(credits: Credits): number | undefined {
  const lowest = lowestCredit(credits);
  return lowest === highestCredit(credits) ? lowest : undefined;
}

/** Students pick whole credits from a range, so `3 to 4` lies within `3 or 4`. */
export function creditsWithin(inner: Credits, outer: Credits): boolean {
  const allows = (min: number, max: number): boolean => outer.some((range) => range.min <= min && max <= range.max);
  return inner.every(({ min, max }) => {
    for (let value = min; value < max; value++) if (!allows(value, value)) return false;
    return allows(max, max);
  });
}

export function formatCredits(credits: Credits): string {
  return credits.map(({ min, max }) => (min === max ? `${min}` : `${min} to ${max}`)).join(' or ');
}
