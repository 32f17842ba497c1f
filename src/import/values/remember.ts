const MOST_REMEMBERED = 8192;

/** A large export repeats a few hundred spellings, so each is parsed once. */
export function remembering<T>(parse: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    const remembered = answers.get(text);
    if (remembered !== undefined || answers.has(text)) return remembered as T;
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const answer = parse(text);
    answers.set(text, answer);
    return answer;
  };
}
