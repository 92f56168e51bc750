import { join, posix } from 'node:path';
import {
  codeIn,
  dropping,
  enclosing,
  field,
  flipping,
  negating,
  shellPath,
  shellWord,
  swapping,
  wrongReturn,
  type Edit,
  type MutationRules,
  type SyntaxNode,
  type TestedProject,
  type TestStage,
  type WrongValues,
} from '@gauntlet/core';

const WRONG_VALUES: WrongValues = [
  [/^bool$/, '!($&)'],
  [/^[iu](\d+|size)$/, '($&) ^ 1'],
  [/^f\d+$/, '($&) + 1.0'],
  [/^&('\w+ )?str$/, '""'],
  [/^String$/, 'String::new()'],
  [/^Vec</, 'Vec::new()'],
  [/^Option</, 'None'],
  [/Result(<\(\)(,.*)?>)?$/, 'Ok(())'],
];

/** Each test target is a program to link, so a few are tried alone before all are built. */
const TARGETS_TRIED_ALONE = 6;
const TEST_TARGET = /^tests\/([^/]+?)(?:\/main)?\.rs$/;

export const mutation: MutationRules = {
  operators: [
    swapping(['binary_expression', 'compound_assignment_expr']),
    negating(['if_expression', 'while_expression', 'match_pattern'], undefined, plainCondition),
    flipping(['boolean_literal']),
    {
      function_item: (node) => wrongResults(field(node, 'body'), node),
      return_expression: (node) =>
        wrongResults(codeIn(node)[0], enclosing(node, ['function_item', 'closure_expression'])),
    },
    // The call stays in the text, because types are inferred from it.
    dropping(isCall, 'if false { $& }'),
  ],
  canary: (text) => `${text}\ncompile_error!("canary");\n`,
  stages: (project, file) => [...ownTargets(project, file), '--workspace'].map(cargoTest),
  invalid: /^error: could not compile /m,
  environment: ({ folder }) => ({
    // Copies that shared these would run each other's mutants.
    CARGO_TARGET_DIR: join(folder, 'target'),
    CARGO_BUILD_BUILD_DIR: join(folder, 'target'),
    CARGO_INCREMENTAL: '1',
    CARGO_PROFILE_DEV_DEBUG: '0',
    CARGO_PROFILE_TEST_DEBUG: '0',
    CARGO_TERM_COLOR: 'never',
  }),
  cacheMarks: ['.rustc_info.json'],
  notLoadedHint:
    'Look for a dependency with an absolute path, or a feature that the command does not turn on.',
};

/** The flags that select each test target of the package that a file is in. */
function ownTargets({ read, tests }: TestedProject, file: string): string[] {
  let folder = posix.dirname(file);
  while (folder !== '.' && read(`${folder}/Cargo.toml`) === undefined)
    folder = posix.dirname(folder);
  const manifest = folder === '.' ? '' : `--manifest-path=${shellPath(`${folder}/Cargo.toml`)} `;
  const library = read(posix.join(folder, 'src/lib.rs')) === undefined ? [] : ['--lib'];
  const programs = tests
    .flatMap((path) => TEST_TARGET.exec(posix.relative(folder, path))?.[1] ?? [])
    .slice(0, TARGETS_TRIED_ALONE)
    .map((name) => `--test=${shellWord(name)}`);
  return [...library, ...programs].map((target) => manifest + target);
}

function cargoTest(selection: string): TestStage {
  const test = `cargo test --quiet ${selection}`;
  return { build: `${test} --no-run`, test };
}

function plainCondition(node: SyntaxNode): SyntaxNode | null {
  const condition = field(node, 'condition');
  return condition?.type.startsWith('let_') ? null : condition;
}

function wrongResults(value: SyntaxNode | null | undefined, owner: SyntaxNode | null): Edit[] {
  const type = field(owner, 'return_type')?.text;
  return outcomes(value).flatMap((each) => wrongReturn(each, WRONG_VALUES, type));
}

/** The expressions that may give a block, an `if` or a `match` its value. */
function outcomes(node: SyntaxNode | null | undefined): SyntaxNode[] {
  if (!node || node.text.endsWith(';')) return [];
  if (/^(\w*block|else_clause|expression_statement)$/.test(node.type)) {
    return outcomes(codeIn(node).at(-1));
  }
  if (node.type === 'if_expression') {
    return [field(node, 'consequence'), field(node, 'alternative')].flatMap(outcomes);
  }
  if (node.type === 'match_expression') {
    return codeIn(field(node, 'body') ?? node).flatMap((arm) => outcomes(field(arm, 'value')));
  }
  const hasNoValue = /^((return|loop|while|for)_expression|macro_invocation|\w+_item)$/;
  return hasNoValue.test(node.type) ? [] : [node];
}

function isCall(expression: SyntaxNode | undefined): boolean {
  if (!expression) return false;
  const isWrapped = expression.type === 'try_expression' || expression.type === 'await_expression';
  return isWrapped ? isCall(codeIn(expression)[0]) : expression.type === 'call_expression';
}
