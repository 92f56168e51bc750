import {
  ancestorsOf,
  childOfType,
  codeIn,
  comparing,
  field,
  fieldText,
  type AssertionShape,
  type DefinitionShape,
  type NodeSpan,
  type SyntaxNode,
  type TestRules,
} from '@gauntlet/core';
import { attributesOf } from './attributes.ts';

const TEST = /^#\[\s*(\w+::)*((\w+_)?test|rstest|test_case|test_matrix|quickcheck)\b/;
const CASES = /^#\[\s*(\w+::)*(case|test_case|test_matrix)\b/;
const NEVER_BUILT = /^#\[cfg\((any\(\)|false|not\(test\))\)\]$/i;
const ALWAYS_FAILS = /^(panic!|unreachable!|bail!|assert!\(\s*false\s*[,)])/;
const COMPARISON = /^(?:debug_|prop_)?assert(_eq|_ne)?$/;
const UNWRAPPING = /^(\.|::)(unwrap|expect)(_err)?$|^\.assert$/;
/** Not the `?` of `T: ?Sized`. */
const PROPAGATION = /[\w)\]}]\?$/;
/** These compare what a test returns with a value, as in `#[test_case(1 => 2)]`. */
const CHECKS_VALUE = /^#\[\s*(\w+::)*(test_case|test_matrix|quickcheck)\b/;
const SUCCESS = /\bOk(::<.*>)?\(\s*\(\)\s*\)/;

export const tests: TestRules = {
  inline: /#!?\[[^\]\n]*test/,
  collectedFrom: () => /\.rs$/,
  definitions: { function_item: item, macro_definition: macro, macro_invocation: generator },
  // Macros inside macros are bare tokens, so both kinds are known by the `!`.
  assertions: { '!': assertion },
  isErrorCheck: (token, previous) =>
    (token === '?' ? PROPAGATION : UNWRAPPING).test(previous + token),
  bindings: {
    let_declaration: ['pattern', 'value'],
    const_item: ['name', 'value'],
    static_item: ['name', 'value'],
  },
  conditionals: { if_expression: 'consequence' },
  returns: ['return_expression'],
  strings: ['string_content', 'escape_sequence', 'char_literal'],
  tables: ['array_expression', 'tuple_expression', 'attribute_item'],
  inertWords: /^(true|false|Some|None|Ok|Err|vec|len|is_some|is_none|is_ok|to_string)$/,
};

function item(node: SyntaxNode): DefinitionShape | undefined {
  const name = field(node, 'name')?.text;
  const body = field(node, 'body');
  const outer = ancestorsOf(node);
  if (!name || !body || outer.some(({ type }) => type === node.type)) return undefined;
  const attributes = attributesOf(node);
  const modules = modulesAmong(outer);
  const isTest = attributes.some(({ text }) => TEST.test(text));
  const shouldPanic = attributes.some(({ text }) => text.startsWith('#[should_panic'));
  const hasOutcome = isTest && returnsOutcome(node, body);
  return {
    role: isTest ? 'test' : 'helper',
    name,
    groups: modules.map(nameOf),
    isAbstract: [...attributes, ...modules.flatMap(attributesOf)].some(({ text }) =>
      NEVER_BUILT.test(text),
    ),
    body,
    inputs: [
      ...attributes.filter(({ text }) => CASES.test(text)).reverse(),
      ...node.childrenForFieldName('parameters'),
    ],
    isChecked:
      shouldPanic || (hasOutcome && attributes.some(({ text }) => CHECKS_VALUE.test(text))),
    returnsError: hasOutcome,
  };
}

function returnsOutcome(test: SyntaxNode, body: SyntaxNode): boolean {
  const last = codeIn(body).at(-1);
  return field(test, 'return_type') !== null && last !== undefined && !SUCCESS.test(last.text);
}

function macro(node: SyntaxNode): DefinitionShape {
  return { role: 'helper', name: nameOf(node), body: node };
}

/** Outside a function, a macro call may expand to tests. */
function generator(node: SyntaxNode): DefinitionShape {
  const first = childOfType(node, 'token_tree')?.descendantsOfType('identifier')[0]?.text ?? '';
  return { role: 'generator', name: `${field(node, 'macro')?.text}!(${first})`, body: node };
}

function modulesAmong(outer: readonly SyntaxNode[]): SyntaxNode[] {
  return outer.filter(({ type }) => type === 'mod_item').reverse();
}

function nameOf(node: SyntaxNode): string {
  return fieldText(node, 'name');
}

function assertion(bang: SyntaxNode): AssertionShape | undefined {
  const name = bang.previousSibling?.text.split('::').at(-1) ?? '';
  const tokens = bang.nextSibling;
  if (tokens?.type !== 'token_tree') return undefined;
  if (ALWAYS_FAILS.test(`${name}!${tokens.text}`)) return { fails: true, message: [tokens] };
  const [known, binary] = COMPARISON.exec(name) ?? [];
  if (known) return comparing(name, argumentsIn(tokens), binary ? 2 : 1);
  return /assert|^(expect|ensure)/.test(name) ? { via: name } : undefined;
}

function argumentsIn(tokens: SyntaxNode): NodeSpan[] {
  const cuts = tokens.children.filter(({ type }) => type === ',').map((comma) => comma.startIndex);
  const bounds = [tokens.startIndex, ...cuts];
  return bounds.map((at, index) => ({
    startIndex: at + 1,
    endIndex: bounds[index + 1] ?? tokens.endIndex - 1,
  }));
}
