import { nodesIn, walk, type BabelNode } from './babel.ts';
import type { Canvas } from './canvas.ts';

const TYPE = /^TS(\w+(Type|Keyword)|Type(Reference|Query|Literal|Operator|Predicate))$/;
const DECLARATION =
  /^(Declare[A-Z]\w+|(TS)?InterfaceDeclaration|TSDeclareFunction|TypeAlias|OpaqueType|EnumDeclaration)$/;
const FLOW_ANNOTATION = /^(TypeAnnotation|TypeParameter(Declaration|Instantiation)|Variance)$/;

/**
 * Reduces syntax that holds no running code to a form that the grammar accepts, and says whether
 * it did. Each of TypeScript's `any` keywords stays where it is, and is still a type.
 */
export function simplifyType(node: BabelNode, canvas: Canvas): boolean {
  if (TYPE.test(node.type)) return asTuple(node, canvas);
  if (declaresTypesOnly(node)) asAlias(node, canvas);
  else if (FLOW_ANNOTATION.test(node.type)) canvas.blank(node.start, node.end);
  else return false;
  return true;
}

function declaresTypesOnly(node: BabelNode): boolean {
  const [declaration = node] = nodesIn(node.declaration);
  if (DECLARATION.test(node.type) || DECLARATION.test(declaration.type)) return true;
  return declaration.declare === true && declaration.type.endsWith('Declaration');
}

/** `Map<any, Set<any>>` becomes `[   any,     any ]`. A type with no room for that is left. */
function asTuple(type: BabelNode, canvas: Canvas): boolean {
  const anys = anysIn(type, canvas);
  const { start, end } = type;
  if (end - start < 2 || anys[0]?.start === start || anys.at(-1)?.end === end) return false;
  keepOnly(anys, ',', type, canvas);
  canvas.write(start, '[');
  canvas.write(end - 1, ']');
  return true;
}

/** `interface A { a: any; b: any }` becomes `type A=          any|    any ;`. */
function asAlias(declaration: BabelNode, canvas: Canvas): void {
  const anys = anysIn(declaration, canvas);
  keepOnly(anys, '|', declaration, canvas);
  if (anys.length > 0) canvas.write(declaration.start, 'type A=');
  if (anys.at(-1)?.end !== declaration.end) canvas.write(declaration.end - 1, ';');
}

function keepOnly(
  anys: readonly BabelNode[],
  separator: string,
  { start, end }: BabelNode,
  canvas: Canvas,
): void {
  canvas.blank(start, end);
  for (const any of anys) canvas.write(any.start, 'any');
  for (const any of anys.slice(0, -1)) canvas.writeFrom(any.end, separator);
}

function anysIn(root: BabelNode, { original }: Canvas): BabelNode[] {
  const anys: BabelNode[] = [];
  if (!original.slice(root.start, root.end).includes('any')) return anys;
  walk(root, (node) => {
    if (node.type === 'TSAnyKeyword') anys.push(node);
    return true;
  });
  return anys.sort((a, b) => a.start - b.start);
}
