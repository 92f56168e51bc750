import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const PACKAGES = resolve(import.meta.dirname, '../..');

/** A package imports only from layers before its own. One that is not listed comes before cli. */
const LAYERS = [/^core$/, /^(syntax|formats)$/, /^(engine|mutation|adapter-(?!kit).*)$/];

function layerOf(name: string) {
  if (name === 'cli') return LAYERS.length + 1;
  if (name === 'manual') return LAYERS.length + 2;
  const index = LAYERS.findIndex((layer) => layer.test(name));
  return index === -1 ? LAYERS.length : index;
}

const imports = readdirSync(PACKAGES).flatMap((from) => {
  const src = join(PACKAGES, from, 'src');
  const files = readdirSync(src, { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(join(src, file), 'utf8'))
        .importedFiles.map(({ fileName }) => ({
          from,
          file: join(src, file),
          specifier: fileName,
          to: /^@gauntlet\/([^/]+)/.exec(fileName)?.[1],
        })),
    );
});

test('imports point toward core', () => {
  expect(imports.filter(({ to }) => to === 'core').length).toBeGreaterThan(0);
  expect(imports.filter(({ from, to }) => to && layerOf(to) >= layerOf(from))).toEqual([]);
});

test('only the cli imports an adapter', () => {
  expect(imports.filter(({ from, to }) => to?.startsWith('adapter-') && from !== 'cli')).toEqual(
    [],
  );
});

test('no relative import leaves its package', () => {
  const leaving = imports.filter(
    ({ from, file, specifier }) =>
      specifier.startsWith('.') &&
      !resolve(dirname(file), specifier).startsWith(join(PACKAGES, from) + sep),
  );
  expect(leaving).toEqual([]);
});

test('core does no I/O', () => {
  const io = /^node:(fs|child_process|worker_threads|os|net|http|process)/;
  expect(imports.filter(({ from, specifier }) => from === 'core' && io.test(specifier))).toEqual(
    [],
  );
});
