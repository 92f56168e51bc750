import { delimiter, dirname, join } from 'node:path';
import {
  codeIn,
  dropping,
  field,
  flipping,
  negating,
  swapping,
  SWAPS,
  wrongReturn,
  type Edit,
  type MutationRules,
  type SyntaxNode,
} from '@gauntlet/core';
import { testStages } from './test-stages.ts';
import { withoutParentheses } from './tree.ts';

const OPERATIONS = ['binary_expression', 'augmented_assignment_expression', 'update_expression'];

export const mutation: MutationRules = {
  operators: [
    swapping(OPERATIONS, { ...SWAPS, logic: { ...SWAPS.logic, '??': '&&' } }),
    negating(['if_statement', 'ternary_expression', 'while_statement', 'do_statement']),
    flipping(['true', 'false']),
    {
      return_statement: (node) => nothingFor(codeIn(node)[0]),
      arrow_function: (node) => nothingFor(field(node, 'body')),
    },
    dropping(isCall, ';'),
  ],
  canary: (text) => `${text}\n;throw new Error('canary');\n`,
  stages: testStages,
  invalid: /Failed Suites \d|Test suite failed to run|Exception during run:|\berror TS\d+: /,
  environment: ({ folder, inherited }) => ({
    PATH: [...binFolders(folder), inherited.PATH].join(delimiter),
    // No runner waits for changes, and none writes a snapshot of what a mutant did.
    CI: 'true',
  }),
  installed: ['node_modules'],
  caches: ['.vite', '.vite-temp', '.turbo', '.next'],
  notLoadedHint:
    'The tests may load compiled output. Give a --test-command that builds first, or have them import the source.',
};

function nothingFor(value: SyntaxNode | null | undefined): Edit[] {
  if (!value || value.type === 'statement_block') return [];
  return wrongReturn(withoutParentheses(value), [[/^/, 'undefined']]);
}

function isCall(expression: SyntaxNode | undefined): boolean {
  if (expression?.type === 'await_expression') return isCall(codeIn(expression)[0]);
  return expression?.type === 'call_expression' && field(expression, 'function')?.type !== 'super';
}

/** Where npx would look, without the time that it takes to start. */
function binFolders(folder: string): string[] {
  const outer = dirname(folder) === folder ? [] : binFolders(dirname(folder));
  return [join(folder, 'node_modules/.bin'), ...outer];
}
