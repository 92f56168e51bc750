import {
  ancestorsOf,
  argumentsOf,
  comparing,
  field,
  fieldText,
  type AssertionShape,
  type DefinitionShape,
  type SyntaxNode,
  type TestRules,
} from '@gauntlet/core';

const TEST_NAME = /^(Test|Fuzz)(?!\p{Ll}|Main$)/u;
const FAILURE = /^(Errorf?|Fatalf?|Fail(Now)?f?)$/;
/** Packages whose `Errorf` and `Error` fail no test. */
const NOT_A_TESTER = /^(fmt|x?errors|http|status|s?log|logger)$/;
const UNARY = /^(True|False|(Not)?(Nil|Empty|Zero)|(No)?Error)f?$/;
const BINARY =
  /^((Not)?(Equal(Values)?|Same|Contains|ErrorIs)|Exactly|Len|(Greater|Less)(OrEqual)?|ElementsMatch|EqualError)f?$/;
const OTHER =
  /^((Not)?(InDelta|InEpsilon|JSONEq|YAMLEq|Regexp|Subset|IsType|Implements|Panics|ErrorAs|ErrorContains|Eventually|Never|WithinDuration|Positive|Negative)|(No)?(File|Dir)Exists)/;
const TESTIFY = /^(assert|require)$|\.(Require|Assert)\(\)$/;
/** A suite's receiver, or what `assert.New` gave. */
const ASSERTER = /^(s|ts|suite|\w+Suite|is|as|r|req)$/;
const TESTER = /^(t|tb|\w+\.T\(\))$/;

export const tests: TestRules = {
  collectedFrom: (text) => (/^\/\/go:build ignore\b/m.test(text) ? /^$/ : /_test\.go$/),
  definitions: {
    function_declaration: declaration,
    method_declaration: declaration,
    call_expression: subtest,
  },
  assertions: { call_expression: call },
  bindings: {
    short_var_declaration: ['left', 'right'],
    assignment_statement: ['left', 'right'],
    var_spec: ['name', 'value'],
    const_spec: ['name', 'value'],
  },
  conditionals: { if_statement: 'consequence' },
  returns: ['return_statement'],
  strings: [
    'interpreted_string_literal_content',
    'raw_string_literal_content',
    'escape_sequence',
    'rune_literal',
  ],
  tables: ['literal_value'],
  inertWords: /^(true|false|nil|len)$/,
};

function declaration(node: SyntaxNode): DefinitionShape | undefined {
  const name = field(node, 'name')?.text;
  const body = field(node, 'body');
  if (!name || !body) return undefined;
  const isChecked = name.startsWith('Example') && /\/\/\s*(unordered )?output:/i.test(body.text);
  const receiver = field(node, 'receiver')?.descendantsOfType('type_identifier') ?? [];
  const role = isChecked || TEST_NAME.test(name) ? 'test' : 'helper';
  return { role, name, groups: receiver.map(({ text }) => text), body, isChecked };
}

/** A subtest in a loop is a row of its parent's table, not a test of its own. */
function subtest(node: SyntaxNode): DefinitionShape | undefined {
  const name = titleOf(node);
  const body = name === undefined ? null : field(argumentsOf(node)[1], 'body');
  if (name === undefined || !body) return undefined;
  const outer = ancestorsOf(node).reverse();
  if (outer.some(({ type }) => type === 'for_statement')) return undefined;
  const groups = outer.flatMap((parent) => titleOf(parent) ?? field(parent, 'name')?.text ?? []);
  return { role: 'test', name, groups, body };
}

function titleOf(node: SyntaxNode): string | undefined {
  if (field(field(node, 'function'), 'field')?.text !== 'Run') return undefined;
  const [title] = argumentsOf(node);
  return title?.type.endsWith('string_literal') ? title.text.slice(1, -1) : undefined;
}

function call(node: SyntaxNode): AssertionShape | undefined {
  const callee = field(node, 'function');
  const name = (field(callee, 'field') ?? callee)?.text ?? '';
  const receiver = fieldText(callee, 'operand');
  const values = argumentsOf(node);
  const takesTester = TESTER.test(values[0]?.text ?? '');
  if (TESTIFY.test(receiver) || (isOnAsserter(receiver, name) && isStatement(node))) {
    const known = testify(name, values.slice(Number(takesTester)));
    if (known) return known;
  }
  if (isFailure(node, receiver, name)) return { fails: true, message: values };
  const mayAssert = TESTIFY.test(receiver) || /^(EXPECT|Expect|So)$/.test(name);
  return mayAssert || (takesTester && isStatement(node)) ? { via: name } : undefined;
}

/** Under any name: no other `Equal` or `Contains` is called without a use for its result. */
function isOnAsserter(receiver: string, name: string): boolean {
  return (
    ASSERTER.test(receiver) || (/^\w+$/.test(receiver) && /^(Not)?(Equal|Contains)/.test(name))
  );
}

function testify(name: string, values: readonly SyntaxNode[]): AssertionShape | undefined {
  if (BINARY.test(name)) return comparing(name, values, 2);
  if (!UNARY.test(name)) return OTHER.test(name) ? { via: name } : undefined;
  const isNilError =
    name.startsWith('Nil') && values.slice(0, 1).some(({ text }) => /^err\d*$|Err$/.test(text));
  return { ...comparing(name, values, 1), isErrorCheck: isNilError || name.startsWith('NoError') };
}

function isFailure(node: SyntaxNode, receiver: string, name: string): boolean {
  return (
    name === 'panic' || (FAILURE.test(name) && !NOT_A_TESTER.test(receiver) && isStatement(node))
  );
}

function isStatement({ parent }: SyntaxNode): boolean {
  return parent?.type === 'expression_statement';
}
