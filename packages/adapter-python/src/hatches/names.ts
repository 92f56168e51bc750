import {
  ancestorsOf,
  calledSkip,
  field,
  fieldText,
  REACH,
  wholeSubject,
  type CodeHatches,
  type FoundHatch,
  type HatchFile,
  type HatchPlace,
  type SyntaxNode,
} from '@gauntlet/core';
import { Imports } from './imports.ts';

const ANY = 'typing.Any';
const UNCHECKED = 'typing.no_type_check';
const PYTEST = ['mark.skip', 'mark.skipif', 'mark.xfail', 'skip', 'xfail', 'importorskip'].map(
  (name) => `pytest.${name}`,
);
const UNITTEST = ['skip', 'skipIf', 'skipUnless', 'expectedFailure', 'SkipTest'].map(
  (name) => `unittest.${name}`,
);
const KNOWN = [ANY, UNCHECKED, ...PYTEST, ...UNITTEST];
const WORDS = [...KNOWN.map(lastName), 'skipTest', '__test__'];

export const namedHatches: CodeHatches = {
  listed: [
    { kind: 'any', tools: 'typing', spellings: ['Any', '"list[Any]"', 'cast("Any", value)'] },
    { kind: 'type-suppression', tools: 'typing', spellings: ['@no_type_check'] },
    { kind: 'skip', tools: 'pytest', spellings: [...PYTEST, '__test__ = False'] },
    { kind: 'skip', tools: 'unittest', spellings: [...UNITTEST, 'self.skipTest'] },
  ],
  find,
};

function find(file: HatchFile): FoundHatch[] {
  if (!anyOf(WORDS).test(file.text)) return [];
  const imports = new Imports(file);
  readAssignedNames(file, imports);
  const aliases = [...imports.names].filter(([, full]) => WORDS.includes(lastName(full)));
  const words = file.nodesAt(anyOf([...WORDS, ...aliases.map(([local]) => local)]));
  return [...new Map(words.map((word) => [word.id, word])).values()].flatMap((word) => {
    if (word.type === 'string_content') return quotedAnys(word, imports);
    return word.type === 'identifier' ? (hatchAt(word, imports) ?? []) : [];
  });
}

/** `mark = pytest.mark`, and `slow = pytest.mark.skipif(...)`, which skips wherever it is applied. */
function readAssignedNames({ nodesAt }: HatchFile, imports: Imports): void {
  for (const { parent } of nodesAt(/^\w+(?= *= *\(?\s*[\w.]*\b(?:mark|skip\w*|xfail)\b)/gm)) {
    const name = field(parent, 'left')?.text;
    const value = field(parent, 'right');
    const [full] = imports.resolve((field(value, 'function') ?? value)?.text ?? '');
    if (!name || name === 'pytestmark' || full === undefined) continue;
    if (full === 'pytest.mark' || KNOWN.includes(full)) imports.names.set(name, full);
  }
}

function hatchAt(word: SyntaxNode, imports: Imports): FoundHatch | undefined {
  const { parent } = word;
  const isMember = parent !== null && field(parent, 'attribute')?.id === word.id;
  const node = isMember ? parent : word;
  const known = imports.resolve(node.text).find((full) => KNOWN.includes(full));
  if (known === ANY) return isUse(node) ? anyAt(word) : undefined;
  if (known === UNCHECKED) return node.parent?.type === 'decorator' ? uncheckedAt(word) : undefined;
  const isSkip =
    known === undefined ? isOtherSkip(word, node) : isUse(node) && isApplied(node, known);
  const directive = calledSkip(lastName(known ?? word.text), word);
  return isSkip ? { kind: 'skip', directive, reach: skipReach, node: word } : undefined;
}

/** Importing, defining or assigning to a name is no use of it. */
function isUse(node: SyntaxNode): boolean {
  const { parent } = node;
  if (!parent || /^(dotted_name|aliased_import|parameters)$/.test(parent.type)) return false;
  const target = parent.type === 'assignment' ? 'left' : 'name';
  return field(parent, target)?.id !== node.id && field(parent, 'object')?.id !== node.id;
}

/** A mark may go anywhere. Catching `SkipTest`, or testing a variable named `skip`, skips nothing. */
function isApplied({ parent }: SyntaxNode, known: string): boolean {
  if (known.startsWith('pytest.mark.')) return true;
  return /^(call|decorator|raise_statement|assignment|conditional_expression)$/.test(
    parent?.type ?? '',
  );
}

function isOtherSkip(word: SyntaxNode, node: SyntaxNode): boolean {
  if (word.text === 'skipTest') return node !== word && node.parent?.type === 'call';
  return word.text === '__test__' && field(node.parent, 'right')?.type === 'false';
}

function skipReach({ subject, extent }: HatchPlace): number {
  const block = subject.parent;
  if (extent > REACH.line) return extent;
  if (block?.parent?.type === 'class_definition') return REACH.block;
  return block?.type === 'module' && !definesMarker(subject) ? REACH.file : REACH.item;
}

function definesMarker({ text }: SyntaxNode): boolean {
  return /^(?!pytestmark\b|__test__\b)\w+\s*=(?!.*importorskip)/.test(text);
}

/** Type checkers read a string as a type in an annotation, and as the first argument of `cast`. */
function quotedAnys(content: SyntaxNode, imports: Imports): FoundHatch[] {
  const string = content.parent;
  if (!string || !(isAnnotation(string) || isCastTarget(string))) return [];
  const names = content.text.match(/[\w.]+/g) ?? [];
  return names.filter((name) => imports.resolve(name).includes(ANY)).map(() => anyAt(content));
}

function isAnnotation(string: SyntaxNode): boolean {
  let isType = false;
  for (const node of ancestorsOf(string)) {
    if (/_(statement|definition)$/.test(node.type)) break;
    if (node.type === 'call' || /^(\w+\.)?(Literal|Annotated)\[/.test(node.text)) return false;
    isType ||= node.type === 'type';
  }
  return isType;
}

function isCastTarget(string: SyntaxNode): boolean {
  const list = string.parent;
  const callee = fieldText(list?.parent, 'function');
  return lastName(callee) === 'cast' && list?.firstNamedChild?.id === string.id;
}

function anyAt(node: SyntaxNode): FoundHatch {
  return { kind: 'any', directive: 'Any', reach: REACH.line, node };
}

function uncheckedAt(node: SyntaxNode): FoundHatch {
  return { kind: 'type-suppression', directive: 'no_type_check', reach: wholeSubject, node };
}

function anyOf(words: readonly string[]): RegExp {
  return new RegExp(String.raw`\b(?:${words.join('|')})\b`, 'g');
}

function lastName(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf('.') + 1);
}
