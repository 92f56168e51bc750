import {
  codeIn,
  field,
  REACH,
  type CodeHatches,
  type FoundHatch,
  type HatchFile,
  type SyntaxNode,
} from '@gauntlet/core';

const DECLARATIONS = ['parameter_declaration', 'var_spec', 'short_var_declaration'];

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
    .map((node) => ({ kind: 'skip', directive: 'Skip', reach: REACH.item, node }));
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
      return hasField(value.tree.rootNode, field(value, 'field')?.text, type);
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
  return type.test(declared) || embedsTestHandle(name.tree.rootNode, declared, type);
}

/** The nearest declaration before a use, in the scopes around it. */
function declarationOf(name: SyntaxNode): SyntaxNode | undefined {
  for (let scope = name.parent; scope; scope = scope.parent) {
    const found = codeIn(scope)
      .flatMap((child) =>
        /^(parameter_list|var_declaration)$/.test(child.type) ? codeIn(child) : child,
      )
      .filter(({ type, endIndex }) => DECLARATIONS.includes(type) && endIndex <= name.startIndex)
      .findLast((declaration) => namesIn(declaration).includes(name.text));
    if (found) return found;
  }
  return undefined;
}

function namesIn(declaration: SyntaxNode): string[] {
  const names =
    field(declaration, 'left')?.namedChildren ?? declaration.childrenForFieldName('name');
  return names.filter(({ isNamed }) => isNamed).map(({ text }) => text);
}

function testingFields(scope: SyntaxNode, type: RegExp): SyntaxNode[] {
  const fields = scope.descendantsOfType('field_declaration');
  return fields.filter((declaration) => type.test(field(declaration, 'type')?.text ?? ''));
}

function hasField(root: SyntaxNode, name: string | undefined, type: RegExp): boolean {
  return testingFields(root, type).some((declaration) => namesIn(declaration).includes(name ?? ''));
}

function embedsTestHandle(root: SyntaxNode, struct: string, type: RegExp): boolean {
  return root
    .descendantsOfType('type_spec')
    .filter((spec) => field(spec, 'name')?.text === struct.replace('*', ''))
    .some((spec) => testingFields(spec, type).some((member) => namesIn(member).length === 0));
}
