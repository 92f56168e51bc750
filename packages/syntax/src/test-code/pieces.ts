import { hash } from 'node:crypto';
import {
  lineAt,
  type AssertionShape,
  type DefinitionShape,
  type SourceText,
  type SyntaxNode,
  type TestPiece,
  type TestRules,
  type NodeSpan,
} from '@gauntlet/core';
import { assertionsOf } from './assertions.ts';
import { explainsErrorCheck } from './error-checks.ts';
import { contains, opensCall, type Token, type Tokens } from './tokens.ts';

/** A piece while the pass still adds to it. */
export interface PieceDraft extends NodeSpan {
  readonly shape: DefinitionShape;
  readonly subtests: number[];
  readonly assertions: (AssertionShape & { readonly node: SyntaxNode })[];
  readonly bindings: { readonly target: NodeSpan; readonly value: NodeSpan }[];
  readonly branches: { readonly condition: NodeSpan; readonly consequence: NodeSpan }[];
  readonly returns: SyntaxNode[];
  readonly swallowed: NodeSpan[];
}

export interface TestFile {
  readonly source: SourceText;
  readonly rules: TestRules;
  readonly tokens: Tokens;
  /** The tokens inside tables. */
  readonly tabled: ReadonlySet<Token>;
}

const OPTIONAL_PUNCTUATION = new Set(',;(){}');
const MEMBER_ACCESS = /^(\.|->|::)$/;
const LONGEST_VALUE = 60;

export function finishPieces(drafts: readonly PieceDraft[], file: TestFile): TestPiece[] {
  const pieces = drafts.map((draft) => finishPiece(draft, ownTokens(draft, drafts, file), file));
  if (!file.rules.redefines) return pieces;
  const keyOf = ({ groups, name }: TestPiece): string => [...groups, name].join('\n');
  const last = new Map(pieces.map((piece) => [keyOf(piece), piece]));
  return pieces.map((piece) =>
    last.get(keyOf(piece)) === piece ? piece : { ...piece, isAbstract: true },
  );
}

function ownTokens(
  draft: PieceDraft,
  drafts: readonly PieceDraft[],
  { tokens }: TestFile,
): Token[] {
  const { inputs = [], body } = draft.shape;
  const subtests = draft.subtests.flatMap((index) => drafts[index] ?? []);
  const nested = new Set(tokens.withinAll(subtests));
  return tokens.withinAll([...inputs, body]).filter((token) => !nested.has(token));
}

function finishPiece(draft: PieceDraft, own: readonly Token[], file: TestFile): TestPiece {
  const { role, name, groups = [], isAbstract = false, uses = [] } = draft.shape;
  const { tokens, tabled } = file;
  const printed = new Set(
    tokens.withinAll(draft.assertions.flatMap(({ message = [] }) => message)),
  );
  const values = own.filter(
    (token, at) =>
      token.kind === 'value' && !printed.has(token) && !explainsErrorCheck(own, at, file.rules),
  );
  const variables = new Set(
    tokens.withinAll(draft.bindings.map(({ target }) => target)).map(({ text }) => text),
  );
  const isCall = (at: number): boolean => opensCall(own[at + 1], own[at + 2]);
  const isFree = ({ text }: Token, at: number): boolean =>
    !variables.has(text) || isCall(at) || MEMBER_ACCESS.test(own[at - 1]?.text ?? '');
  const assertions = assertionsOf(draft, own, file);
  const code = own.map(({ text }) => text).filter((text) => !OPTIONAL_PUNCTUATION.has(text));
  return {
    role,
    name,
    groups,
    isAbstract,
    line: lineAt(file.source, draft.startIndex),
    subtests: draft.subtests,
    hash: hashOf([...code, ...uses, ...assertions.map(({ kind }) => kind)].join(' ')),
    words: [...wordsAmong(own, isFree), ...uses],
    calls: wordsAmong(own, (_, at) => isCall(at)),
    cases: values.filter((token) => tabled.has(token)).map(shortened),
    literals: values.filter((token) => !tabled.has(token)).map(shortened),
    hasEmptyTable: own.some(
      (token, at) =>
        isEmptyList(token, own[at + 1]) && tabled.has(token) && !isAsserted(token, draft),
    ),
    isGivenNoCases: draft.shape.isGivenNoCases === true,
    assertions,
  };
}

function isEmptyList(open: Token, close: Token | undefined): boolean {
  return (open.text === '[' && close?.text === ']') || (open.text === '{' && close?.text === '}');
}

function isAsserted({ at }: Token, { assertions }: PieceDraft): boolean {
  return assertions.some(({ operands = [] }) => operands.some((span) => contains(span, at)));
}

function wordsAmong(
  tokens: readonly Token[],
  test: (word: Token, at: number) => boolean,
): string[] {
  const words = tokens.filter((token, at) => token.kind === 'word' && test(token, at));
  return [...new Set(words.map(({ text }) => (/^\$\w/.test(text) ? text.slice(1) : text)))];
}

/** A formatter may indent the lines of a long string anew. */
function shortened({ text }: Token): string {
  return text.length > LONGEST_VALUE ? `"${hashOf(text.replace(/\s+/g, ''))}` : text;
}

function hashOf(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 11);
}
