import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { check, InputError } from '../../src/index.ts';
import { file, linesOf } from '../rules/harness.ts';

const LINES = readFileSync('examples/packet.txt', 'utf8').split('\n');
const WORDS = [...new Set(LINES.join(' ').split(/\s+/))];
const ODD = ['-1', '0', '1e9', '9'.repeat(400), '3-', '1.5', '-', '(', '"', '\t', '\r', '\u202e', '__proto__', 'é'];

const anyLine = fc.nat(LINES.length - 1);
const word = fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(...ODD), fc.string());
const withWordAt = (line, at, put) => {
  const pieces = line.split(/(?<=\s)(?=\S)/);
  return pieces.with(at % pieces.length, `${put} `).join('');
};

/** Each gives the lines that take one line's place. */
const damage = fc.oneof(
  fc.constant(() => []),
  fc.constant((line) => [line, line]),
  anyLine.map((other) => (line) => [line, LINES[other]]),
  fc.nat(100).map((at) => (line) => [line.slice(0, at)]),
  fc.nat(100).map((at) => (line) => [line.slice(0, at), line.slice(at)]),
  { weight: 5, arbitrary: fc.tuple(fc.nat(20), word).map((change) => (line) => [withWordAt(line, ...change)]) },
);

it('a damaged packet is refused at a line that it has, or is checked with true quotations', async () => {
  const seen = { refused: 0, checked: 0 };
  const damages = fc.array(fc.tuple(anyLine, damage), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(damages, async (list) => {
      const damageAt = new Map(list);
      const text = LINES.flatMap((line, at) => damageAt.get(at)?.(line) ?? line).join('\n');
      const lines = text.split(/\r\n|\r|\n/);
      const result = await check({ packets: file('p.txt', text) }).catch((error) => error);
      if (result instanceof Error) {
        seen.refused++;
        expect(result).toBeInstanceOf(InputError);
        expect(Number(/^p\.txt:(\d+): \S/.exec(result.message)?.[1]), result.message).toBeLessThanOrEqual(lines.length);
        return;
      }
      seen.checked++;
      const cited = linesOf(result).flatMap(({ findings }) => findings.flatMap((one) => [one.catalog, one.schedule]));
      const squeezed = (words) => words.replace(/\s+/g, '');
      for (const { line, quote } of cited.filter(Boolean))
        expect(squeezed(lines.slice(line - 1).join(''))).toContain(squeezed(quote));
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(Math.min(seen.refused, seen.checked)).toBeGreaterThan(100);
});

it.each([' ', '-', '9', 'A ', '(', 'GEOG 110 or '])('a long run of %j in any line ends in a result', async (run) => {
  for (const [at, line] of LINES.entries()) {
    if (line.trim() === '') continue;
    const text = LINES.with(at, `${line}${run.repeat(20_000)}x`).join('\n');
    await check({ packets: file('p.txt', text) }).then(
      ({ packets }) => expect(packets).toHaveLength(1),
      (error) => expect(error).toBeInstanceOf(InputError),
    );
  }
});
