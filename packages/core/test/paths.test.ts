import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileIndex, resolvePaths } from '../src/coverage/paths.ts';

// So few names that most files have a namesake.
const folder = fc
  .array(fc.constantFrom('src/', 'app/', 'lib/'), { maxLength: 3 })
  .map((names) => names.join(''));
const file = fc.tuple(folder, fc.constantFrom('a.x', 'b.x')).map((parts) => parts.join(''));

test('a report on a whole tree leads to each of its files, wherever it was made', () => {
  const property = fc.property(
    fc.uniqueArray(file, { minLength: 1 }),
    fc.constantFrom('/', 'C:/', 'file:///'),
    folder,
    (files, root, checkout) => {
      const listed = files.map((each) => root + checkout + each);
      const resolution = resolvePaths(listed, [], {
        files: fileIndex(new Set(files)),
        known: [],
        home: undefined,
        anchors: [''],
        isCode: () => true,
      });
      expect(listed.map((path) => resolution.get(path))).toEqual(files.map((each) => [each]));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
