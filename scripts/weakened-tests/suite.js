import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { adapters } from '../../packages/cli/src/adapters.ts';
import { classify } from '../../packages/engine/src/files/classify.ts';
import { analyse } from '../../packages/syntax/src/index.ts';

/** Each match ends where a word can be put into a test's name. */
const NAME_STARTS = {
  go: /^func Test(?!Main\b)/gm,
  php: /\bfunction test/g,
  python: /\bdef test/g,
  rust: /#\[test\]\s*fn /g,
  typescript: /\b(it|test)\(['"`]/g,
};

export async function readSuite(language, folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  const { files } = classify(new Set(paths.sort()), {
    adapters: adapters.filter(({ id }) => id === language),
    folder: '',
    isExcluded: () => false,
    isTracked: () => true,
  });
  return parse(files, folder);
}

/** The files with tests, each test under a new name, after a formatter has rewritten them. */
export async function renamedAndFormatted(files, formatter) {
  const copy = mkdtempSync(join(tmpdir(), 'gauntlet-tests-'));
  try {
    writeRenamed(files, copy);
    format(files, copy, formatter);
    return await parse(files, copy);
  } finally {
    rmSync(copy, { recursive: true });
  }
}

function writeRenamed(files, copy) {
  for (const { path, adapter, text } of files) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    const renamed = text.replace(NAME_STARTS[adapter.id], '$&Anew');
    writeFileSync(join(copy, path), renamed);
  }
}

function format(files, copy, [formatter, ...flags]) {
  const tests = files.filter(({ facts }) => facts.tests).map(({ path }) => join(copy, path));
  if (formatter) execFileSync(formatter, [...flags, ...tests]);
}

async function parse(files, folder) {
  const parsed = [];
  for (const file of files) {
    const text = readFileSync(join(folder, file.path), 'utf8');
    const { facts } = await analyse(file.adapter, { ...file, text });
    if (facts) parsed.push({ ...file, text, facts });
  }
  return parsed;
}
