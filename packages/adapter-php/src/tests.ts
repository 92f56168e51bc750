import {
  ancestorsOf,
  argumentsOf,
  childOfType,
  codeIn,
  comparing,
  each,
  enclosing,
  field,
  fieldText,
  parentOf,
  withoutStrings,
  type AssertionShape,
  type DefinitionShape,
  type SyntaxNode,
  type TestRules,
} from '@gauntlet/core';

const CALLS = ['function_call_expression', 'member_call_expression', 'scoped_call_expression'];
const CLASSES = /^(class|trait)_declaration$/;
const MARKED = /@test\b|[[,\\]\s*Test\s*[\],]/;
const PROVIDER = /(?:@dataProvider\s+(?:\S+::)?|DataProvider\w*\([^)]*?['"])(\w+)/g;
const UNARY = /^assert((Not)?(True|False|Null|Empty)|Is[A-Z]\w+)?$/;
const BINARY = /^assert((Not)?(Same|Equals|Contains|Count)|(Greater|Less)Than(OrEqual)?)$/;
const OTHER =
  /^(assert|expect(s$|Exception|Output|Error|Warning|\w*Deprecation)|should(Receive|Have|Be))/;
const CATCHES_FAILURE = /\b(Throwable|Exception|AssertionFailedError|ExpectationFailedException)\b/;

export const tests: TestRules = {
  inline: /TestCase\b/,
  collectedFrom: () => /Test\.php$/,
  definitions: {
    method_declaration: method,
    function_definition: method,
    const_element: constant,
    function_call_expression: pest,
  },
  assertions: { ...each(CALLS, call), throw_expression: () => ({ fails: true }) },
  inherits: { base_clause: codeIn, use_declaration: codeIn },
  bindings: {
    assignment_expression: ['left', 'right'],
    property_element: ['name', 'default_value'],
  },
  conditionals: { if_statement: 'body' },
  swallowed: {
    try_statement: (node) => (codeIn(node).some(swallows) ? node.childrenForFieldName('body') : []),
  },
  returns: ['return_statement'],
  strings: ['string_content', 'escape_sequence', 'nowdoc_string'],
  tables: ['array_creation_expression'],
  inertWords: /^(true|false|null|and|or|count|strlen)$/i,
};

function method(node: SyntaxNode): DefinitionShape | undefined {
  const name = field(node, 'name')?.text;
  const body = field(node, 'body');
  if (!name || !body) return undefined;
  const owner = node.parent?.parent;
  if (!owner || !CLASSES.test(owner.type)) return { role: 'helper', name, body };
  const inputs = node.childrenForFieldName('attributes');
  const comment = node.previousSibling?.type === 'comment' ? [node.previousSibling] : [];
  const notes = [...comment, ...inputs].map(({ text }) => text).join('\n');
  const isPublic = (childOfType(node, 'visibility_modifier')?.text ?? 'public') === 'public';
  return {
    role: isPublic && (name.startsWith('test') || MARKED.test(notes)) ? 'test' : 'helper',
    name,
    groups: [fieldText(owner, 'name')],
    isAbstract: !childOfType(owner, 'base_clause') || !!childOfType(owner, 'abstract_modifier'),
    body,
    inputs,
    uses: [...notes.matchAll(PROVIDER)].map(([, provider = '']) => provider),
  };
}

function constant(node: SyntaxNode): DefinitionShape | undefined {
  const [name, body] = codeIn(node);
  return name && body ? { role: 'helper', name: name.text, body } : undefined;
}

/** Pest's `it(…)` and `test(…)` with what is chained to them, and its named datasets. */
function pest(node: SyntaxNode): DefinitionShape | undefined {
  const callee = nameOf(node);
  if (!/^(it|test|dataset)$/.test(callee)) return undefined;
  const [title, code] = argumentsOf(node);
  if (!title) return undefined;
  const name = title.text.slice(1, -1);
  const body = field(code?.firstNamedChild, 'body') ?? code ?? title;
  if (callee === 'dataset') return { role: 'helper', name, body };
  const chain = chainedTo(node);
  const datasets = chain.filter((link) => nameOf(link) === 'with').flatMap(argumentsOf);
  const describes = ancestorsOf(node).filter((outer) => nameOf(outer) === 'describe');
  return {
    role: 'test',
    name,
    groups: describes.reverse().map((outer) => argumentsOf(outer)[0]?.text.slice(1, -1) ?? ''),
    body,
    inputs: chain.flatMap(argumentsOf),
    isGivenNoCases: datasets.some(({ text }) => text === '[]'),
    uses: datasets.filter(({ text }) => /^['"]/.test(text)).map(({ text }) => text.slice(1, -1)),
    isChecked: chain.some((link) => /^(throws|expect$|assert)/.test(nameOf(link))),
  };
}

function call(node: SyntaxNode): AssertionShape | undefined {
  const name = nameOf(node);
  if (alwaysFails(node, name)) return { fails: true, message: argumentsOf(node) };
  if (name === 'expect') return expectation(node);
  if (UNARY.test(name)) return comparing(name, argumentsOf(node), 1);
  if (BINARY.test(name)) return comparing(name, argumentsOf(node), 2);
  return OTHER.test(name) ? { via: name } : undefined;
}

/** `expect($x)` checks nothing until something is chained to it, or to a variable that holds it. */
function expectation(node: SyntaxNode): AssertionShape | undefined {
  const chain = [node, ...holdersOf(node)].map(chainedTo).find((links) => links.length > 0);
  if (!chain) return undefined;
  return { relation: chain.map(nameOf).join(), operands: [node, ...chain].flatMap(argumentsOf) };
}

/** The mentions of the variable that a value is assigned to. */
function holdersOf(value: SyntaxNode): SyntaxNode[] {
  const variable = field(parentOf(value), 'left');
  const block = variable && enclosing(value, ['compound_statement']);
  return (
    block?.descendantsOfType('variable_name').filter(({ text }) => text === variable?.text) ?? []
  );
}

function alwaysFails(node: SyntaxNode, name: string): boolean {
  if (name !== 'assertTrue') return name === 'fail';
  return argumentsOf(node)[0]?.text.toLowerCase() === 'false';
}

function chainedTo(node: SyntaxNode): SyntaxNode[] {
  const chain: SyntaxNode[] = [];
  for (let link = parentOf(node); link?.type.startsWith('member_'); link = parentOf(link))
    chain.push(link);
  return chain;
}

function nameOf(node: SyntaxNode): string {
  return (field(node, 'name') ?? field(node, 'function'))?.text.split('\\').at(-1) ?? '';
}

function swallows(clause: SyntaxNode): boolean {
  const isSilent = !/throw|assert|fail|expect/.test(withoutStrings(fieldText(clause, 'body')));
  return isSilent && CATCHES_FAILURE.test(fieldText(clause, 'type'));
}
