// Each peer gives a file's scores, by a key that it can also make from one of our units.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';

export const peers = { go: gocognit, typescript: sonarjs };

/** One run for the whole folder, so that it also finds the recursion that spans files. */
function gocognit(home, folder) {
  const args = ['-json', '-over', '-1', '-test=false', folder];
  const json = execFileSync(join(home, 'gocognit'), args, { maxBuffer: Infinity });
  const files = new Map();
  for (const { Pos, Complexity } of JSON.parse(json)) {
    files.set(Pos.Filename, (files.get(Pos.Filename) ?? new Map()).set(Pos.Line, Complexity));
  }
  return {
    keyOf: (unit) => (unit.isExpression ? undefined : unit.line),
    scores: (path) => files.get(path) ?? new Map(),
  };
}

function sonarjs(home) {
  const require = createRequire(join(home, 'package.json'));
  const linter = new (require('eslint').Linter)();
  const rule = require('eslint-plugin-sonarjs').rules['cognitive-complexity'];
  return {
    keyOf: (unit) => unit.end,
    scores(path, text) {
      const scores = new Map();
      const config = {
        files: ['**/*.*'],
        languageOptions: { parser: require('@typescript-eslint/parser') },
        linterOptions: { noInlineConfig: true },
        plugins: { peer: { rules: { scores: recording(rule, scores) } } },
        rules: { 'peer/scores': ['error', 0] },
      };
      linter.verify(text, config, basename(path));
      return scores;
    },
  };
}

/** The rule reports a function as it leaves it, and says nothing of one that scores zero. */
function recording(rule, scores) {
  const create = (context) => {
    let score;
    const report = ({ data }) => (score = Number(data.complexityAmount));
    const listeners = rule.create(Object.create(context, { report: { value: report } }));
    const leave = (node) => {
      score = 0;
      listeners[':function:exit'](node);
      // Curried functions end together, and the innermost is left first.
      if (!scores.has(node.range[1])) scores.set(node.range[1], score);
    };
    return { ...listeners, ':function:exit': leave };
  };
  return { meta: rule.meta, create };
}
