/** The constructions that a reading rests on. One that rests on none is counted as `(silence) repeat`. */
export function constructionsOf(field: string, named: readonly string[]): readonly string[] {
  return named.length > 0 ? named : [`(silence) ${field}`];
}
