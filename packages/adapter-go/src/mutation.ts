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
  wrongReturn,
  type Edit,
  type MutationRules,
  type SyntaxNode,
  type WrongValues,
} from '@gauntlet/core';

const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];

const WRONG_VALUES: WrongValues = [
  [/^bool$/, '!($&)'],
  [/^(u?int\d*|float\d+|byte|rune)$/, '($&) + 1'],
  [/^string$/, '$& + "?"'],
  [/^(error$|\*|\[\]|map\[)/, 'nil'],
];

/** No result comes from the test cache, and vet's opinion of a mutant is no test. */
const GO_TEST = 'go test -count=1 -vet=off -failfast';

export const mutation: MutationRules = {
  operators: [
    swapping(['binary_expression', 'assignment_statement', 'inc_statement', 'dec_statement']),
    negating(['if_statement']),
    flipping(['true', 'false']),
    { return_statement: wrongResults },
    // The call stays in the text, because an unused variable or import does not compile.
    dropping(isDroppable, 'if false { $& }'),
  ],
  canary: (text) => `${text}\nfunc init() { panic("canary") }\n`,
  stages({ tests }, file) {
    const folder = posix.dirname(file);
    const hasOthers = tests.some((test) => posix.dirname(test) !== folder);
    const packages = hasOthers ? [shellPath(folder), './...'] : ['./...'];
    return packages.map((each) => ({ test: `${GO_TEST} ${each}` }));
  },
  invalid: /^FAIL\s.*\[(build|setup) failed\]$|^\S+\.init(\.\d+)?\(\)$/m,
  installed: ['vendor'],
  notLoadedHint:
    'Look for a `replace` or go.work entry with an absolute path, a vendored copy, or a build tag that the command lacks.',
};

function wrongResults(statement: SyntaxNode): Edit[] {
  const values = codeIn(statement).flatMap(codeIn);
  const types = resultTypes(field(enclosing(statement, FUNCTIONS), 'result'));
  if (values.length !== types.length) return [];
  return values.flatMap((value, index) => wrongReturn(value, WRONG_VALUES, types[index]));
}

function resultTypes(result: SyntaxNode | null): (string | undefined)[] {
  if (result?.type !== 'parameter_list') return [result?.text];
  return codeIn(result).flatMap((declared) => {
    const length = declared.childrenForFieldName('name').filter((name) => name.isNamed).length || 1;
    return Array.from({ length }, () => field(declared, 'type')?.text);
  });
}

/** A function that ends in `panic` does not compile without it. */
function isDroppable(expression: SyntaxNode): boolean {
  return (
    expression.type === 'call_expression' &&
    expression.parent?.parent?.type === 'statement_list' &&
    field(expression, 'function')?.text !== 'panic'
  );
}
