import { codeIn, field, fieldText, perFile, type SyntaxNode } from '@gauntlet/core';
import { WRAPPERS } from './tree.ts';

export const COMMONJS_EXPORT = /^(module\.)?exports(\.|$)/;

/** The field through which an exported node exports something else. */
const PASSED_ON: Readonly<Record<string, string>> = {
  export_specifier: 'name',
  pair: 'value',
  assignment_expression: 'right',
  // As in `export default memo(Button)`.
  call_expression: 'arguments',
};

/** Names in `export { a }`, `export default a` and `module.exports = { a }`. */
export const exportedNames = perFile((root): ReadonlySet<string> => {
  const names = new Set<string>();
  const pending = root.namedChildren.flatMap(exportedBy);
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (/^(shorthand_property_)?identifier$/.test(node.type)) names.add(node.text);
    else pending.push(...partsOf(node));
  }
  return names;
});

function exportedBy(statement: SyntaxNode): SyntaxNode[] {
  const { type } = statement;
  if (type === 'export_statement') return field(statement, 'source') ? [] : codeIn(statement);
  const assignment = type === 'expression_statement' ? statement.firstChild : null;
  return assignment && COMMONJS_EXPORT.test(fieldText(assignment, 'left')) ? [assignment] : [];
}

function partsOf(node: SyntaxNode): SyntaxNode[] {
  const { type } = node;
  if (/^(export_clause|object|arguments)$/.test(type) || WRAPPERS.test(type)) return codeIn(node);
  const name = PASSED_ON[type];
  const part = name && field(node, name);
  return part ? [part] : [];
}
