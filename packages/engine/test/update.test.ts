import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../adapter-kit/src/index.ts';
import { readText, updateFile } from '../src/index.ts';

test('an update that another overtakes is made again, on what the other wrote', async () => {
  const path = join(scratchFolder(), 'list.txt');
  writeFileSync(path, 'a');
  const add = (letter) => updateFile(path, (text) => ({ text: text + letter, result: undefined }));
  await Promise.all([add('b'), add('c'), add('d')]);
  expect([...readText(path)].sort()).toEqual(['a', 'b', 'c', 'd']);
});
