import { expect, test, vi } from 'vitest';
import { lcov as lcovFormat } from '@gauntlet/formats';
import { repository } from '../harness.ts';
import { ALL, lcov, source } from '../samples.ts';

const PACKAGES = Array.from({ length: 20 }, (_, n) => `packages/p${n}`);

test('one report for many packages is not read again for each', async () => {
  const files = PACKAGES.flatMap((folder, n) => [
    [`${folder}/package.json`, '{}'],
    [`${folder}/index.ts`, source(`f${n}`)],
  ]);
  const project = repository({
    ...Object.fromEntries(files),
    'package.json': '{}',
    '.gitignore': 'lcov.info',
  });
  project.write({
    'lcov.info': lcov(Object.fromEntries(PACKAGES.map((folder) => [`${folder}/index.ts`, ALL]))),
  });
  const read = vi.spyOn(lcovFormat, 'read');
  const { stdout } = await project.run('gauntlet scan --format json');
  expect(JSON.parse(stdout).functions.map(({ coverage }) => coverage)).toEqual(
    PACKAGES.map(() => 100),
  );
  expect(read).toHaveBeenCalledTimes(2);
});
