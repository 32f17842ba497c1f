export const DATABASE_FILE = 'catalint.db';

/** A store's place is a folder, or the URL of a PostgreSQL database. */
export function isDatabaseUrl(place: string): boolean {
  return /^postgres(ql)?:\/\//i.test(place);
}

/** The place as messages may show it: a URL without its user, password and parameters. */
export function nameOfPlace(place: string): string {
  return isDatabaseUrl(place) ? place.replace(/\/\/.*@/s, '//').replace(/\?.*/s, '') : place;
}
