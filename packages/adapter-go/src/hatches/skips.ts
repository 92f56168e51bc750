import {
  calledSkip,
  ancestorsOf,
  append,
  codeIn,
  field,
  fieldText,
  groupBy,
  perFile,
  perNode,
  REACH,
  type CodeHatches,
  type FoundHatch,
  type HatchFile,
  type SyntaxNode,
} from '@gauntlet/core';

const DECLARATIONS = ['parameter_declaration', 'var_spec', 'short_var_declaration'];

const fieldsInFile = perFile(fieldsOf);
const typesInFile = perFile((root) =>
  groupBy(root.descendantsOfType('type_spec'), (spec) => field(spec, 'name')?.text),
);
const declarationsIn = perNode((scope) =>
  codeIn(scope)
    .flatMap((child) =>
      /^(parameter_list|var_declaration)$/.test(child.type) ? codeIn(child) : child,
    )
    .filter(({ type }) => DECLARATIONS.includes(type)),
);

export const skips: CodeHatches = {
  listed: [
    { kind: 'skip', tools: 'go test', spellings: ['t.Skip', 't.Skipf', 't.SkipNow'] },
    { kind: 'skip', tools: 'testify', spellings: ['s.T().Skip'] },
  ],
  find,
};

function find(file: HatchFile): FoundHatch[] {
  const methods = file.nodesAt(/\bSkip(?:f|Now)?\b/g);
  if (methods.length === 0) return [];
  const type = testingType(file.text);
  return methods
    .filter((method) => isTestHandle(field(method.parent, 'operand'), type))
    .map((node) => ({
      kind: 'skip',
      directive: calledSkip('Skip', node),
      reach: REACH.item,
      node,
    }));
}

/** Matches `*testing.T` and its kin, under the name that the file imports the package by. */
function testingType(text: string): RegExp {
  const name = /^(?:import)?[ \t(]*(?!import\b)(\w+|\.)[ \t]+"testing"/m.exec(text)?.[1];
  const qualifier = name === '.' ? '' : String.raw`${name ?? 'testing'}\.`;
  return new RegExp(String.raw`^\*?${qualifier}(T|B|F|TB)$`);
}

function isTestHandle(value: SyntaxNode | null | undefined, type: RegExp): boolean {
  switch (value?.type) {
    case 'call_expression':
      return /\.\s*T\(\)$/.test(value.text);
    case 'selector_expression':
      return hasField(value, type);
    case 'identifier':
      return holdsTestHandle(value, type);
    default:
      return false;
  }
}

function holdsTestHandle(name: SyntaxNode, type: RegExp): boolean {
  const declaration = declarationOf(name);
  if (!declaration) return false;
  const declared = field(declaration, 'type')?.text;
  if (declared === undefined) {
    const values = field(declaration, 'right') ?? field(declaration, 'value');
    return isTestHandle(values?.namedChild(namesIn(declaration).indexOf(name.text)), type);
  }
  return type.test(declared) || embedsTestHandle(name, declared, type);
}

/** The nearest declaration before a use, in the scopes around it. */
function declarationOf(name: SyntaxNode): SyntaxNode | undefined {
  for (const scope of ancestorsOf(name)) {
    const found = declarationsIn(scope).findLast(
      (declaration) =>
        declaration.endIndex <= name.startIndex && namesIn(declaration).includes(name.text),
    );
    if (found) return found;
  }
  return undefined;
}

function namesIn(declaration: SyntaxNode): string[] {
  const names =
    field(declaration, 'left')?.namedChildren ?? declaration.childrenForFieldName('name');
  return names.filter(({ isNamed }) => isNamed).map(({ text }) => text);
}

/** The types of the fields under a node, by name. An embedded field's name is empty. */
function fieldsOf(scope: SyntaxNode): Map<string, string[]> {
  const types = new Map<string, string[]>();
  for (const declaration of scope.descendantsOfType('field_declaration')) {
    const names = namesIn(declaration);
    const type = fieldText(declaration, 'type');
    for (const name of names.length > 0 ? names : ['']) append(types, name, type);
  }
  return types;
}

function hasField(selector: SyntaxNode, type: RegExp): boolean {
  const declared = fieldsInFile(selector).get(fieldText(selector, 'field')) ?? [];
  return declared.some((written) => type.test(written));
}

function embedsTestHandle(use: SyntaxNode, struct: string, type: RegExp): boolean {
  const specs = typesInFile(use).get(struct.replace('*', '')) ?? [];
  return specs
    .flatMap((spec) => fieldsOf(spec).get('') ?? [])
    .some((written) => type.test(written));
}
