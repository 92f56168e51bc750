// This runs the command in dist/, so `npm run test:slow` bundles first.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { repository, type Files } from '../harness.ts';

const BIN = join(import.meta.dirname, '../../../../dist/gauntlet.js');
const FILES = 200;
const FUNCTIONS = 25;

/** A file has a head of one line, and then functions of six, with statements on 2, 3 and 5. */
const LANGUAGES = {
  go: {
    manifest: { 'go.mod': 'module shop\n' },
    path: (n) => `f${n}.go`,
    head: 'package shop',
    func: (name, test) =>
      `func ${name}(a int) int {\n\tif ${test} {\n\t\treturn 1\n\t}\n\treturn 2\n}`,
  },
  php: {
    manifest: { 'composer.json': '{}' },
    path: (n) => `src/f${n}.php`,
    head: '<?php',
    func: (name, test) =>
      `function ${name}($a) {\n  if (${test.replaceAll('a', '$a')}) {\n    return 1;\n  }\n  return 2;\n}`,
  },
  python: {
    manifest: { 'pyproject.toml': '' },
    path: (n) => `shop/f${n}.py`,
    head: '',
    func: (name, test) =>
      `def ${name}(a):\n  if ${test.replaceAll('&&', 'and')}:\n    return 1\n\n  return 2\n`,
  },
  rust: {
    manifest: { 'Cargo.toml': '[package]\nname = "shop"\n' },
    path: (n) => `src/f${n}.rs`,
    head: '',
    func: (name, test) => `fn ${name}(a: i32) -> i32 {\n  if ${test} {\n    return 1;\n  }\n  2\n}`,
  },
  typescript: {
    manifest: { 'package.json': '{}' },
    path: (n) => `src/f${n}.ts`,
    head: '',
    func: (name, test) =>
      `function ${name}(a) {\n  if (${test}) {\n    return 1;\n  }\n  return 2;\n}`,
  },
};
const IDS = Object.keys(LANGUAGES);

const times = (count: number, make) => Array.from({ length: count }, (_, n) => make(n));

/** Every function is tested. When `isWorse`, the very first has grown, and is not. */
function project(id: string, isWorse = false): Files {
  const { manifest, path, head, func } = LANGUAGES[id];
  const isBad = (file, nth) => isWorse && file === 0 && nth === 0;
  const functions = (file) =>
    times(FUNCTIONS, (nth) => {
      const terms = times(isBad(file, nth) ? 9 : 1, (term) => `a > ${file * 100 + nth + term}`);
      return func(`f${file}x${nth}`, terms.join(' && '));
    });
  const hits = (file) =>
    times(FUNCTIONS, (nth) =>
      [2, 3, 5].map((line) => [1 + nth * 6 + line, Number(!isBad(file, nth))]),
    ).flat();
  const listing = (record) => times(FILES, (file) => record(path(file), hits(file))).join('');
  const report =
    id === 'php'
      ? `<coverage><project>${listing((name, lines) => `<file name="${name}">${lines.map(([line, count]) => `<line num="${line}" count="${count}"/>`).join('')}</file>`)}</project></coverage>`
      : listing(
          (name, lines) =>
            `SF:${name}\n${lines.map((row) => `DA:${row}\n`).join('')}end_of_record\n`,
        );
  const files = [
    ...Object.entries(manifest),
    ...times(FILES, (file) => [path(file), [head, ...functions(file), ''].join('\n')]),
    ['report', report],
  ];
  return Object.fromEntries(files.map(([name, text]) => [`${id} é/${name}`, text]));
}

test('a large repository of five languages is gated on worker threads', () => {
  const projects = IDS.map((id) => ({ language: id, dir: `${id} é`, coverage: `${id} é/report` }));
  const repo = repository(
    Object.assign(
      { '.gauntlet/config.yml': JSON.stringify({ projects }) },
      ...IDS.map((id) => project(id)),
    ),
  );
  const env = { ...process.env, GAUNTLET_CACHE_DIR: scratchFolder() };
  const gauntlet = (line: string, code = 0) => {
    const args = [BIN, ...line.split(' '), '--format', 'json'];
    const options = { cwd: repo.root, env, encoding: 'utf8', maxBuffer: Infinity } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    expect(status, stderr).toBe(code);
    return JSON.parse(stdout);
  };

  expect(gauntlet('init').functions).toBe(IDS.length * FILES * FUNCTIONS);
  repo.commit('Adopt the gate');
  expect(gauntlet('check').findings).toEqual([]);

  for (const id of IDS) repo.write(project(id, true));
  const { findings } = gauntlet('check', 1);
  expect(new Set(findings.map(({ file, func }) => `${file} ${func}`))).toEqual(
    new Set(IDS.map((id) => `${id} é/${LANGUAGES[id].path(0)} f0x0`)),
  );
  expect(gauntlet('check --no-cache', 1).findings).toEqual(findings);
});
