import {
  ancestorsOf,
  argumentsOf,
  comparing,
  field,
  fieldText,
  parentOf,
  withoutStrings,
  type AssertionShape,
  type DefinitionShape,
  type SyntaxNode,
  type TestRules,
} from '@gauntlet/core';
import { withAssertModule } from './assert-imports.ts';
import { expectation } from './expectations.ts';
import { declaresTest } from './hatches/chains.ts';

const TEST =
  /^([xf]?it|x?test|x?specify|t\.test)(\.(?!(describe|step|extend|before\w+|after\w+)\b)\w+)*$/;
/** What `test.extend` gives is commonly named like this. */
const EXTENDED_TEST = /^(\w+Test|(test|it)[A-Z]\w*)(\.(concurrent|each|for|only|skip))*$/;
const GROUP = /^([xf]?describe|x?context|suite|test\.describe)(\.\w+)*$/;
const HOOK = /^(before|after)(Each|All)?$/;
const UNARY = /^(t\.)?assert(\.strict)?(\.(ok|isTrue|isFalse|isOk))?$/;
const BINARY = /^((t\.)?assert\.(strict\.)?)?(not)?(deep)?(strict)?equal$/i;
const OTHER = /^(t\.)?assert|\.assert\.|\.(assert\w*|expect)$|^expect(Type|Error)/;
/** AVA and tap assert through the test's context. */
const ON_CONTEXT =
  /^t\.(is|not|true|false|truthy|falsy|ok|same|like|regex|match|(deepE|notDeepE|e)qual|throws\w*)$/;

export const tests: TestRules = {
  collectedFrom,
  keepsHelpers: true,
  definitions: {
    call_expression: definition,
    function_declaration: helper,
    method_definition: helper,
  },
  assertions: {
    call_expression: call,
    throw_statement: () => ({ fails: true }),
    member_expression: (node) => (field(node, 'property')?.text === 'should' ? {} : undefined),
  },
  bindings: { variable_declarator: ['name', 'value'], assignment_expression: ['left', 'right'] },
  conditionals: { if_statement: 'consequence' },
  swallowed: {
    for_in_statement: (node) => (field(node, 'right')?.text === '[]' ? [node] : []),
    try_statement: (node) => (swallows(node) ? node.childrenForFieldName('body') : []),
  },
  returns: ['return_statement'],
  strings: ['string_fragment', 'escape_sequence', 'regex_pattern'],
  tables: ['array', 'object', 'template_substitution'],
  inertWords: /^(true|false|null|undefined|NaN|typeof|length)$/,
};

/** vitest goes by the suffix, jest also by `__tests__`, and mocha and node:test also by `test`. */
function collectedFrom(text: string): RegExp {
  if (/['"]vitest['"]/.test(text)) return /\.(test|spec)(-d)?\.\w+$/;
  return /['"](node:test|mocha|chai|should|(node:)?assert(\/strict)?)['"]/.test(text)
    ? /[._-](test|spec)\.\w+$|(^|\/)(test|__tests__)\//
    : /[.-](test|spec|cy)\.\w+$|(^|\/)__tests__\//;
}

function helper(node: SyntaxNode): DefinitionShape | undefined {
  const name = field(node, 'name')?.text;
  const body = field(node, 'body');
  return name && body ? { role: 'helper', name, body } : undefined;
}

function definition(node: SyntaxNode): DefinitionShape | undefined {
  const callee = calleeOf(node);
  if (!TEST.test(callee) && !isExtendedTest(node, callee)) return generator(node, callee);
  const [title, ...rest] = argumentsOf(node);
  const code = rest.find(({ type }) => !/^(object|number)$/.test(type));
  if (!title || !code || field(parentOf(node), 'function')?.id === node.id) return undefined;
  const outer = ancestorsOf(node).reverse();
  const groups = outer.filter(
    (parent) => GROUP.test(calleeOf(parent)) || TEST.test(calleeOf(parent)),
  );
  const inputs = [...outer, node].flatMap(casesOf);
  return {
    role: 'test',
    name: titleOf(node),
    groups: groups.map(titleOf),
    body: field(code, 'body') ?? code,
    inputs,
    isGivenNoCases: inputs.some(({ text }) => text === '([])' || text === '[]'),
    uses: TEST.test(callee) && !takesFixtures(code) ? [] : callee.split('.', 1),
  };
}

/** They come from the `test.extend` that made the runner. */
function takesFixtures(code: SyntaxNode): boolean {
  return /^\(\s*\{/.test(fieldText(code, 'parameters'));
}

function isExtendedTest(node: SyntaxNode, callee: string): boolean {
  const isTest = (outer: SyntaxNode): boolean => TEST.test(calleeOf(outer));
  return EXTENDED_TEST.test(callee) && declaresTest(node) && !ancestorsOf(node).some(isTest);
}

/** Outside a test, a call to a plain function may define tests. */
function generator(node: SyntaxNode, callee: string): DefinitionShape | undefined {
  const isPlain = /^\w+$/.test(callee) && !GROUP.test(callee) && !HOOK.test(callee);
  if (!isPlain || parentOf(node)?.type !== 'expression_statement') return undefined;
  if (argumentsOf(node).some((value) => field(value, 'body'))) return undefined;
  return { role: 'generator', name: `${callee}(${titleOf(node)})`, body: node };
}

/** The table of an `.each`, or the list that a loop around a test runs through. */
function casesOf(node: SyntaxNode): SyntaxNode[] {
  if (node.type === 'for_in_statement') return node.childrenForFieldName('right');
  const callee = field(node, 'function');
  if (callee?.type === 'call_expression') return callee.childrenForFieldName('arguments');
  const isLoop = /^(forEach|map)$/.test(fieldText(callee, 'property'));
  return callee && isLoop ? callee.childrenForFieldName('object') : [];
}

function call(node: SyntaxNode): AssertionShape | undefined {
  const callee = withAssertModule(nameOf(field(node, 'function')), node);
  if (/^expect(\.soft|\.poll)?$/.test(callee)) return expectation(node);
  if (/^(assert\.|expect\.)?(fail|unreachable)$/.test(callee)) return { fails: true };
  if (UNARY.test(callee)) return comparing(callee, argumentsOf(node), 1);
  if (BINARY.test(callee) || ON_CONTEXT.test(callee))
    return comparing(callee, argumentsOf(node), 2);
  if (!OTHER.test(callee) || callee === 'expect.assertions') return undefined;
  return callee.includes('.') ? {} : { via: callee };
}

/** What a call calls, seen through the table of an `.each` or the condition of a `.skipIf`. */
function calleeOf(node: SyntaxNode): string {
  const callee = field(node, 'function');
  return nameOf(field(callee, 'function') ?? callee);
}

function nameOf(callee: SyntaxNode | null): string {
  if (callee?.type === 'identifier') return callee.text;
  const property = field(callee, 'property');
  return property ? `${nameOf(field(callee, 'object'))}.${property.text}` : '';
}

function titleOf(node: SyntaxNode): string {
  const text = argumentsOf(node)[0]?.text ?? '';
  return text.replace(/^['"`]|['"`]$|\\(?=['"`])/g, '').replace(/\s+/g, ' ');
}

function swallows(node: SyntaxNode): boolean {
  const handler = field(field(node, 'handler'), 'body');
  return (
    handler !== null && !/throw|expect|assert|fail|done|reject/.test(withoutStrings(handler.text))
  );
}
