import { ancestorsOf, codeIn, field, perNode, type SyntaxNode } from '@gauntlet/core';

const NAMES = ['identifier', 'shorthand_property_identifier_pattern'];

const namesDeclaredIn = perNode((scope) => {
  const names = patternsOf(scope).flatMap((pattern) => pattern.descendantsOfType(NAMES));
  return new Set(names.map(({ text }) => text));
});

/** The innermost function, loop or block around a name that declares it. */
export function scopeDeclaring(name: SyntaxNode): SyntaxNode | undefined {
  const { text } = name;
  return ancestorsOf(name).find((scope) => namesDeclaredIn(scope).has(text));
}

function patternsOf(scope: SyntaxNode): SyntaxNode[] {
  if (scope.type === 'for_in_statement') return scope.childrenForFieldName('left');
  if (/^(program|statement_block)$/.test(scope.type)) return codeIn(scope).flatMap(declaredBy);
  return parametersOf(scope);
}

function declaredBy(statement: SyntaxNode): SyntaxNode[] {
  if (statement.type === 'import_statement') return [statement];
  if (!statement.type.endsWith('_declaration')) return [];
  const name = field(statement, 'name');
  return name ? [name] : codeIn(statement).flatMap((declarator) => field(declarator, 'name') ?? []);
}

function parametersOf(scope: SyntaxNode): SyntaxNode[] {
  const list = field(scope, 'parameters');
  const parameters = list ? codeIn(list) : scope.childrenForFieldName('parameter');
  return parameters.map((parameter) => field(parameter, 'pattern') ?? parameter);
}

/** Which of a function's parameters binds a name, or -1. */
export function positionIn(scope: SyntaxNode, name: SyntaxNode): number {
  if (name.type === 'this') return scope.type === 'arrow_function' ? -1 : 0;
  // Anything but `skip` that is unpacked from a context is a fixture.
  return parametersOf(scope).findIndex(({ text }) =>
    name.text === 'skip' ? /\bskip\b/.test(text) : text === name.text,
  );
}
