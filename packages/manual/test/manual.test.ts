import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { code, table } from '../src/markdown.ts';
import { GENERATORS, REPOSITORY } from '../src/registry.ts';
import { render, rewrite } from '../src/render.ts';

const read = (root: string, file: string) => readFileSync(join(root, file), 'utf8');
const region = (name: string, text = '') =>
  `<!-- generated: ${name} -->\n\n${text}\n\n<!-- /generated -->\n`;

test.each(GENERATORS)('$file is as `npm run generate` writes it', async (generator) => {
  expect(read(REPOSITORY, generator.file)).toBe(await render(REPOSITORY, generator));
});

test('every page that marks a region has a generator', () => {
  const docs = readdirSync(join(REPOSITORY, 'docs'), { recursive: true, encoding: 'utf8' });
  const marked = [...readdirSync(REPOSITORY), ...docs.map((name) => `docs/${name}`)]
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.md') && /^<!-- generated:/m.test(read(REPOSITORY, file)));
  const registered = GENERATORS.filter((generator) => 'regions' in generator);
  expect(marked.sort()).toEqual(registered.map(({ file }) => file).sort());
});

test('rewrites regions and whole files, and only when they have drifted', async () => {
  const root = scratchFolder();
  writeFileSync(join(root, 'page.md'), `Before.\n\n${region('price', 'old')}\nAfter.\n`);
  const generators = [
    { file: 'page.md', regions: { price: () => 'Costs $1.' } },
    { file: 'new/schema.json', content: () => '{"a":1}' },
  ];
  expect(await rewrite(root, generators)).toEqual(['page.md', 'new/schema.json']);
  expect(read(root, 'page.md')).toBe(`Before.\n\n${region('price', 'Costs $1.')}\nAfter.\n`);
  expect(read(root, 'new/schema.json')).toBe('{ "a": 1 }\n');
  expect(await rewrite(root, generators)).toEqual([]);
});

test.each([
  ['missing', ''],
  ['unknown', region('price') + region('other')],
  ['unclosed', `<!-- generated: price -->\nKept.\n${region('other')}`],
])('refuses a region that is %s', async (_, page) => {
  const root = scratchFolder();
  writeFileSync(join(root, 'page.md'), page);
  const generators = [{ file: 'page.md', regions: { price: () => '' } }];
  await expect(rewrite(root, generators)).rejects.toThrow('its generator writes [price]');
  expect(read(root, 'page.md')).toBe(page);
});

test('a table keeps pipes and backticks as text', () => {
  expect(table(['A'], [[code('a|`b`')]])).toBe('| A |\n| --- |\n| `` a\\|`b` `` |');
});
