import {
  ancestorsOf,
  argumentsOf,
  codeIn,
  comparing,
  field,
  fieldText,
  withoutStrings,
  type AssertionShape,
  type DefinitionShape,
  type SyntaxNode,
  type TestRules,
} from '@gauntlet/core';

const UNARY = /^assert_?(True|False|Is(Not)?None)?$/;
const BINARY =
  /^assert_?(Is(Not)?|(Not)?In|(Greater|Less)(Equal)?|(Not|Almost|Count|Dict|List|Set|Tuple)?Equals?)$/;
const OTHER = /^_?assert|^(raises|warns|deprecated_call)$/;
/** pytest-check's functions, and the matchers of Playwright and `expects`. */
const QUALIFIED = /^check\.\w+$|^expect\([^]*\)\s*\.(not_)?to(_\w+)?$/;
const NO_CASES = /\bparametrize\(\s*("[^"]*"|'[^']*'),\s*(\[\]|\(\))/;
const SUPPRESSES_FAILURE = /\bsuppress\([^)]*\b(AssertionError|(Base)?Exception)\b/;
const CATCHES_FAILURE = /^except\s*(:|.*\b(AssertionError|(Base)?Exception)\b)/;

export const tests: TestRules = {
  collectedFrom: () => /(^|\/)(test[^/]*|[^/]*_test)\.py$/,
  redefines: true,
  definitions: { function_definition: definition },
  assertions: {
    assert_statement: assertStatement,
    raise_statement: (node) => (/^raise Not/.test(node.text) ? undefined : { fails: true }),
    call,
  },
  inherits: { class_definition: basesOf },
  bindings: { assignment: ['left', 'right'] },
  conditionals: { if_statement: 'consequence' },
  swallowed: {
    try_statement: (node) => (codeIn(node).some(swallows) ? node.childrenForFieldName('body') : []),
    for_statement: (node) => (/^(\[\]|\(\))$/.test(fieldText(node, 'right')) ? [node] : []),
    with_statement: (node) => (suppresses(node) ? node.childrenForFieldName('body') : []),
  },
  returns: ['return_statement'],
  strings: ['string_content'],
  tables: ['list', 'tuple', 'set', 'dictionary'],
  inertWords: /^(True|False|None|not|is|in|and|or|len|bool|int|str)$/,
};

function definition(node: SyntaxNode): DefinitionShape | undefined {
  const name = field(node, 'name')?.text;
  const body = field(node, 'body');
  const outer = ancestorsOf(node);
  if (!name || !body || outer.some(({ type }) => type === node.type)) return undefined;
  const classes = outer.filter(({ type }) => type === 'class_definition').reverse();
  const decorators = outer[0]?.type === 'decorated_definition' ? codeIn(outer[0]).slice(0, -1) : [];
  const fixture = decorators.find(({ text }) => /^@[\w.]*fixture\b/.test(text));
  return {
    role: name.startsWith('test') && !fixture ? 'test' : 'helper',
    name: /\bname\s*=\s*['"](\w+)/.exec(fixture?.text ?? '')?.[1] ?? name,
    groups: classes.map((owner) => fieldText(owner, 'name')),
    isAbstract: !classes.every(isCollected),
    body,
    isGivenNoCases: decorators.some(({ text }) => NO_CASES.test(text)),
    inputs: [
      ...classes.flatMap(casesOf),
      ...decorators,
      ...node.childrenForFieldName('parameters'),
    ],
  };
}

/** pytest goes by a class's name and unittest by its base, which may be a project's own. */
function isCollected(owner: SyntaxNode): boolean {
  const name = fieldText(owner, 'name');
  return name.startsWith('Test') || basesOf(owner).some(({ text }) => text !== 'object');
}

function basesOf(owner: SyntaxNode): SyntaxNode[] {
  return owner.childrenForFieldName('superclasses').flatMap(codeIn);
}

function casesOf({ parent }: SyntaxNode): SyntaxNode[] {
  return parent?.type === 'decorated_definition' ? codeIn(parent).slice(0, -1) : [];
}

/** A tuple is true whatever it holds, so only its bracket decides. */
function assertStatement(node: SyntaxNode): AssertionShape {
  const [claim, ...message] = codeIn(node);
  if (claim?.type === 'false') return { fails: true, message };
  return comparing('', claim?.type === 'tuple' ? claim.children : codeIn(node), 1);
}

function call(node: SyntaxNode): AssertionShape | undefined {
  const callee = field(node, 'function');
  const name = (field(callee, 'attribute') ?? callee)?.text ?? '';
  if (name === 'fail') return { fails: true, message: node.childrenForFieldName('arguments') };
  if (!OTHER.test(name)) return QUALIFIED.test(callee?.text ?? '') ? {} : undefined;
  const values = argumentsOf(node);
  if (UNARY.test(name)) return comparing(name, values, 1);
  return BINARY.test(name) ? comparing(name, values, 2) : { via: name };
}

function swallows(clause: SyntaxNode): boolean {
  const { text } = clause;
  return CATCHES_FAILURE.test(text) && !/\b(raise|assert\w*|fail)\b/.test(withoutStrings(text));
}

function suppresses(statement: SyntaxNode): boolean {
  return SUPPRESSES_FAILURE.test(statement.firstNamedChild?.text ?? '');
}
