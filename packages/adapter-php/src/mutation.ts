import { posix } from 'node:path';
import {
  codeIn,
  dropping,
  enclosing,
  field,
  flipping,
  negating,
  shellPath,
  swapping,
  SWAPS,
  wrongReturn,
  type Edit,
  type MutationRules,
  type SyntaxNode,
  type WrongValues,
} from '@gauntlet/core';
import { testRunner } from './runner.ts';

const FUNCTIONS = ['function_definition', 'method_declaration', 'anonymous_function'];

const OPERATIONS = ['binary_expression', 'augmented_assignment_expression', 'update_expression'];

// PHP checks types as it runs, so a value of another type would fail tests that assert nothing.
const PHP_SWAPS = { ...SWAPS, arithmetic: { ...SWAPS.arithmetic, '*': '+', '*=': '+=' } };
const WRONG_VALUES: WrongValues = [
  [/^bool$/, '!($&)'],
  [/^(int|float)$/, '($&) + 1'],
  [/^string$/, "($&) . '?'"],
  [/^(array|iterable)$/, '[]'],
  [/^$|^\?|\b(null|mixed)\b/, 'null'],
];

export const mutation: MutationRules = {
  operators: [
    swapping(OPERATIONS, PHP_SWAPS),
    negating(['if_statement', 'else_if_clause', 'while_statement', 'do_statement']),
    // `a ?: b` gives its condition's value.
    negating(['conditional_expression'], undefined, (node) =>
      field(node, 'body') ? field(node, 'condition') : null,
    ),
    flipping(['boolean']),
    { return_statement: wrongResult },
    dropping(({ type }) => type.endsWith('call_expression'), ';'),
  ],
  canary: () => '<?php exit(1);\n',
  stages({ read, tests }, file) {
    const run = `${testRunner(read)} --no-coverage --stop-on-failure --stop-on-error`;
    const name = `${posix.basename(file, '.php')}Test.php`;
    const namesakes = tests.filter((test) => tests.length > 1 && posix.basename(test) === name);
    return [...namesakes.map((test) => ({ test: `${run} ${shellPath(test)}` })), { test: run }];
  },
  invalid: /^(PHP )?Parse error: |^ParseError: |^Error in bootstrap script/m,
  installed: ['vendor'],
  notLoadedHint:
    'The autoloader or bootstrap may hold an absolute path. Keep vendor/ inside the project, and run `composer dump-autoload`.',
};

function wrongResult(statement: SyntaxNode): Edit[] {
  const type = field(enclosing(statement, FUNCTIONS), 'return_type')?.text.toLowerCase();
  return wrongReturn(codeIn(statement)[0], WRONG_VALUES, type);
}
