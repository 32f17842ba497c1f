export function formatNumber(value: number): string {
  return value < 1000 ? `${value}` : value.toLocaleString('en-US');
}

/** `1 section`, `2,400 minutes`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? singular : plural}`;
}

/** `A, B and C`. */
export function listOf(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}
