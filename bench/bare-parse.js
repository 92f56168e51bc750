// The least that any tool on web-tree-sitter must do: parse each file, and list some of its nodes.
// It is plain JavaScript, so that no compiler's start-up is timed. The job comes on stdin.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { Language, Parser } from 'web-tree-sitter';

const { files, types, next } = isMainThread ? startThreads() : workerData;

// Before it exits, Node would wait for an optimised grammar that one file has no use for.
if (files.length === 1) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');

await Parser.init();
const parsers = new Map();
for (let file; (file = files[Atomics.add(next, 0, 1)]);) {
  const { path, grammar, language } = file;
  if (!parsers.has(grammar)) {
    parsers.set(grammar, new Parser().setLanguage(await Language.load(readFileSync(grammar))));
  }
  const tree = parsers.get(grammar).parse(readFileSync(path, 'utf8'));
  tree.rootNode.descendantsOfType(types[language]);
  tree.delete();
}

function startThreads() {
  const job = {
    ...JSON.parse(readFileSync(0, 'utf8')),
    next: new Int32Array(new SharedArrayBuffer(4)),
  };
  for (let thread = 1; thread < job.threads; thread++) {
    new Worker(new URL(import.meta.url), { workerData: job });
  }
  return job;
}
