import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBaseline, parseBaseline, rowsAbout } from '../src/index.ts';

const entryIn = (file: string) => ({
  file,
  name: 'f',
  fingerprint: { hash: 'h', strand: 's' },
  complexity: 2,
  statements: { covered: 1, total: 2 },
  branches: undefined,
  lines: 3,
  isPublic: true,
  status: 'measured' as const,
  measure: 'lines' as const,
});

test('the rows about some files read as they do in the whole baseline', () => {
  const name = fc.string({ unit: fc.constantFrom(...'a/"\\\n\u0001\u2028é😀'), minLength: 1 });
  const property = fc.property(fc.uniqueArray(name), fc.nat(5), (files, count) => {
    const text = formatBaseline({ entries: files.map(entryIn), hatches: [] });
    const isWanted = (file: string) => files.slice(0, count).includes(file);
    expect(parseBaseline(rowsAbout(text, isWanted), 'baseline').entries).toEqual(
      parseBaseline(text, 'baseline').entries.filter(({ file }) => isWanted(file)),
    );
  });
  fc.assert(property, { seed: 1 });
});
