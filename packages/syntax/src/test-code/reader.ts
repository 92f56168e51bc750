import {
  each,
  field,
  outermost,
  type AssertionShape,
  type DefinitionShape,
  type SourceText,
  type SyntaxNode,
  type TestFacts,
  type TestRules,
  type NodeSpan,
} from '@gauntlet/core';
import { picking, visiting, type Visitor } from '../pass.ts';
import { finishPieces, type PieceDraft } from './pieces.ts';
import { Tokens, type Opaque } from './tokens.ts';

interface Conditional extends NodeSpan {
  readonly condition: SyntaxNode;
}

const PATTERN = /^[[{(].*[\]})]$/s;

/** Gives no reader for a file that cannot hold tests, so that it costs nothing there. */
export function testReader(
  rules: TestRules | undefined,
  source: SourceText,
  isTestFile: boolean,
): TestReader | undefined {
  const mayHoldTests = isTestFile || rules?.inline?.test(source.text);
  return rules && mayHoldTests ? new TestReader(rules, source) : undefined;
}

/** Collects a file's tests, their helpers and their assertions during the pass. */
class TestReader {
  readonly #rules: TestRules;
  readonly #source: SourceText;
  readonly #drafts: PieceDraft[] = [];
  readonly #open: PieceDraft[] = [];
  readonly #conditionals: Conditional[] = [];
  readonly #strings: Opaque[] = [];
  readonly #tables: NodeSpan[] = [];
  readonly #inherits: string[] = [];

  constructor(rules: TestRules, source: SourceText) {
    this.#rules = rules;
    this.#source = source;
  }

  /** They must run after the outline's, which knows where test code is. */
  visitors(isInTest: (node: SyntaxNode) => boolean): Visitor[] {
    const rules = this.#rules;
    const inTests = <Rule>(
      table: Readonly<Record<string, Rule>>,
      visit: (node: SyntaxNode, rule: Rule) => void,
    ): Visitor =>
      visiting(table, (node, rule) => {
        if (isInTest(node)) visit(node, rule);
      });
    return [
      picking(each(rules.strings, true), ({ startIndex, endIndex }) =>
        this.#strings.push({ startIndex, endIndex, isString: true }),
      ),
      picking(each(rules.tables, true), (table) => this.#tables.push(table)),
      picking(rules.inherits ?? {}, ({ text }) =>
        this.#inherits.push(/\w*$/.exec(text)?.[0] ?? ''),
      ),
      picking(rules.swallowed ?? {}, (code) => this.#ownerOf(code)?.swallowed.push(code)),
      inTests(rules.definitions, (node, describe) => {
        this.#define(node, describe(node));
      }),
      inTests(rules.bindings, (node, [target, value]) => {
        this.#bind(node, field(node, target), field(node, value));
      }),
      inTests(rules.conditionals, (node, consequence) => {
        this.#branch(node, field(node, 'condition'), field(node, consequence));
      }),
      inTests(each(rules.returns, true), (node) => this.#ownerOf(node)?.returns.push(node)),
      inTests(rules.assertions, (node, describe) => {
        this.#assert(node, describe(node));
      }),
    ];
  }

  finish(comments: readonly number[]): TestFacts | undefined {
    if (this.#drafts.length + this.#inherits.length === 0) return undefined;
    const opaque = [...this.#strings];
    for (let at = 0; at < comments.length; at += 2) {
      opaque.push({
        startIndex: comments[at] ?? 0,
        endIndex: comments[at + 1] ?? 0,
        isString: false,
      });
    }
    const [source, rules] = [this.#source, this.#rules];
    const tokens = new Tokens(
      source.text,
      opaque.sort((a, b) => a.startIndex - b.startIndex),
    );
    const tabled = new Set(tokens.withinAll(outermost(this.#tables)));
    return {
      collectedFrom: rules.collectedFrom(source.text).source,
      sharesHelpers:
        !rules.keepsHelpers || this.#drafts.every(({ shape }) => shape.role !== 'test'),
      inherits: this.#inherits,
      pieces: finishPieces(this.#drafts, { source, rules, tokens, tabled }),
    };
  }

  /** A function inside another piece is a part of it. Only a test stands apart. */
  #define(node: SyntaxNode, shape: DefinitionShape | undefined): void {
    const outer = this.#ownerOf(node);
    if (!shape || (outer && shape.role !== 'test')) return;
    outer?.subtests.push(this.#drafts.length);
    this.#open.push(this.#add(node, shape));
  }

  /** A variable outside every function, or a field that a setup method fills, is a fixture. */
  #bind(node: SyntaxNode, target: SyntaxNode | null, value: SyntaxNode | null): void {
    if (!target || !value) return;
    const owner = this.#ownerOf(node);
    const [, access, name] = /(\.|->|::)?\$?([\p{L}\p{N}_]+)$/u.exec(target.text) ?? [];
    if (owner && !access) owner.bindings.push({ target, value });
    else if (!owner && PATTERN.test(target.text)) this.#destructure(node, target, value);
    else if (name === undefined || owner?.shape.role === 'test') return;
    else if (owner)
      this.#add(node, { role: 'helper', name, groups: owner.shape.groups, body: value });
    else this.#define(node, { role: 'helper', name, body: value });
  }

  /** Each name that a pattern takes from a call's result is a fixture. An import gives none. */
  #destructure(node: SyntaxNode, pattern: SyntaxNode, body: SyntaxNode): void {
    if (!body.text.endsWith(')') || /\b(require|import)\s*\(/.test(body.text)) return;
    for (const name of pattern.text.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [])
      this.#add(node, { role: 'helper', name, body });
  }

  #branch(node: SyntaxNode, condition: SyntaxNode | null, consequence: SyntaxNode | null): void {
    if (!condition || !consequence) return;
    const { startIndex, endIndex } = node;
    innermost(this.#conditionals, startIndex);
    this.#conditionals.push({ startIndex, endIndex, condition });
    this.#ownerOf(node)?.branches.push({ condition, consequence });
  }

  #assert(node: SyntaxNode, shape: AssertionShape | undefined): void {
    if (!shape) return;
    const guard = shape.fails ? innermost(this.#conditionals, node.startIndex) : undefined;
    const operands = guard ? [guard.condition] : shape.operands;
    this.#ownerOf(node)?.assertions.push({ ...shape, operands, node });
  }

  #add({ startIndex, endIndex }: NodeSpan, shape: DefinitionShape): PieceDraft {
    const lists = { subtests: [], assertions: [], bindings: [], branches: [] };
    const draft = { startIndex, endIndex, shape, ...lists, returns: [], swallowed: [] };
    this.#drafts.push(draft);
    return draft;
  }

  #ownerOf(node: SyntaxNode): PieceDraft | undefined {
    return innermost(this.#open, node.startIndex);
  }
}

/** Closes the spans that the pass has left. */
function innermost<Open extends NodeSpan>(open: Open[], at: number): Open | undefined {
  while ((open.at(-1)?.endIndex ?? Infinity) <= at) open.pop();
  return open.at(-1);
}
