const MOST_REMEMBERED = 8192;

/** A large export repeats a few hundred spellings, so each is parsed once. */
export function remembering<T>(parse: (text: string) => T): (text: string) => T {
  const answers = new Map<string, { text: string; answer: T }>();
  let last: { text: string; answer: T } | undefined;
  return (text) => {
    // Comparing with the row above is cheaper than hashing.
    if (text === last?.text) return last.answer;
    last = answers.get(text);
    if (last) return last.answer;
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const entry = { text, answer: parse(text) };
    answers.set(text, (last = entry));
    return entry.answer;
  };
}
