/** Works each answer out once. Keys are compared as a `Map` compares them. */
export function memo<K, V>(compute: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>();
  return (key) => {
    const answer = answers.get(key);
    if (answer !== undefined || answers.has(key)) return answer as V;
    const fresh = compute(key);
    answers.set(key, fresh);
    return fresh;
  };
}

/** Works a value out when it is first needed. */
export function lazy<V extends object>(compute: () => V): () => V {
  let value: V | undefined;
  return () => (value ??= compute());
}
