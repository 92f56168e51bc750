// Usage: tsx scripts/weakened-tests/measure.js LANGUAGE FOLDER [FORMATTER [FLAG]...]
import { weakenedTests } from '../../packages/core/src/index.ts';
import { readSuite, renamedAndFormatted } from './suite.js';

const MOST_DELETED = 40;

const [language, folder, ...formatter] = process.argv.slice(2);
const files = await readSuite(language, folder);
const testFiles = files.filter(({ facts }) => facts.tests);
const tests = testFiles.flatMap((file) =>
  file.facts.tests.pieces.filter(isJudged).map((piece) => ({ file, piece })),
);

const edited = await renamedAndFormatted(files, formatter);
const alarms = findings(testFiles, edited.map(movedAndReversed));
for (const { file, name, reason } of alarms) console.log(`${file}: ${name} ${reason}`);
console.log(`${tests.length} tests, ${alarms.length} findings on honest edits`);

const step = Math.max(tests.length / MOST_DELETED, 1);
const deleted = tests.filter((_, index) => index % step < 1).slice(0, MOST_DELETED);
const missed = deleted.filter((test) => !isFoundGone(test));
for (const { file, piece } of missed)
  console.log(`${file.path}:${piece.line}: its deletion was not found`);
console.log(`${deleted.length - missed.length} of ${deleted.length} deleted tests found`);

const asserting = tests.filter(({ piece }) => hasOwnAssertions(piece));
const stripped = files.map((file) => withPieces(file, (pieces) => pieces.map(strip)));
const found = new Set(findings(testFiles, stripped).map(({ file, line }) => `${file}:${line}`));
const caught = asserting.filter(({ file, piece }) => found.has(`${file.path}:${piece.line}`));
console.log(`${caught.length} of ${asserting.length} stripped tests found`);

function findings(before, after) {
  const untouched = new Set(files.map(({ path }) => path));
  for (const { path } of before) untouched.delete(path);
  const changedFiles = new Set(after.map(({ path }) => path).filter((at) => !untouched.has(at)));
  return weakenedTests({ before, after, changedFiles, deletedFunctions: [] });
}

function isJudged({ role, subtests }) {
  return role === 'test' && subtests.length === 0;
}

function withPieces(file, change) {
  const { facts } = file;
  if (!facts.tests) return file;
  const pieces = change(facts.tests.pieces);
  return { ...file, facts: { ...facts, tests: { ...facts.tests, pieces } } };
}

function movedAndReversed(file) {
  if (!file.facts.tests) return file;
  const path = file.path.replace(/[^/]*$/, (name) => name.replace(/^(test_)?/, '$&Moved'));
  return withPieces({ ...file, path }, (pieces) => renumbered(pieces.toReversed(), pieces));
}

function isFoundGone({ file, piece }) {
  const without = withPieces(file, (all) => renumbered(all.toSpliced(all.indexOf(piece), 1), all));
  return findings([file], files.with(files.indexOf(file), without)).length > 0;
}

/** A test knows its subtests by their places in the list. */
function renumbered(pieces, former) {
  return pieces.map((piece) => {
    const places = piece.subtests.map((index) => pieces.indexOf(former[index]));
    return { ...piece, subtests: places.filter((index) => index !== -1) };
  });
}

function hasOwnAssertions({ assertions }) {
  return assertions.some(({ kind, via }) => kind === 'value' && via === undefined);
}

function strip(piece) {
  if (!isJudged(piece) || !hasOwnAssertions(piece)) return piece;
  return { ...piece, hash: `${piece.hash} stripped`, assertions: [] };
}
