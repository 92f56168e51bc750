import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { adapters } from '../../packages/cli/src/adapters.ts';
import { analyse } from '../../packages/syntax/src/index.ts';
import { peers } from './peers.js';

const FLOOR = 0.99;

const [language, folder, peerHome] = process.argv.slice(2);
const adapter = adapters.find(({ id }) => id === language);
const peer = peers[language](peerHome, folder);

const pairs = [];
for (const path of sourceFiles()) pairs.push(...(await scoresIn(path)));
const differing = pairs.filter(({ unit, theirs }) => theirs !== unit.cognitive);
for (const { path, unit, theirs } of differing) {
  console.log(`${path}:${unit.line} ${unit.name}: ours ${unit.cognitive}, peer ${theirs}`);
}
const agreed = pairs.length - differing.length;
console.log(`${agreed} of ${pairs.length} agree (${((100 * agreed) / pairs.length).toFixed(2)}%)`);
process.exitCode = agreed / pairs.length >= FLOOR ? 0 : 1;

async function scoresIn(path) {
  const text = readFileSync(join(folder, path), 'utf8');
  const analysis = await analyse(adapter, { path, text, isTest: false });
  if (analysis.status === 'refused') console.log(`${path}: not compared: ${analysis.reason}`);
  if (analysis.status !== 'parsed') return [];
  const scores = peer.scores(join(folder, path), text);
  return withoutNestedFunctions(analysis.facts.units)
    .filter((unit) => peer.keyOf(unit) !== undefined)
    .map((unit) => ({ path, unit, theirs: scores.get(peer.keyOf(unit)) }));
}

function sourceFiles() {
  const extensions = adapter.dialects.flatMap((dialect) => dialect.extensions);
  const leftOut = [adapter.files.tests, ...Object.values(adapter.files.leftOut), /node_modules\//];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && extensions.some((end) => entry.name.endsWith(end)))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !leftOut.some((pattern) => pattern.test(path)))
    .sort();
}

function withoutNestedFunctions(units) {
  const parents = new Set(units.map(({ parent }) => parent));
  return units.filter(({ kind }, index) => kind !== 'module' && !parents.has(index));
}
