import {
  ANONYMOUS_NAME,
  MODULE_NAME,
  type DeclaredModule,
  type FileShape,
  type FunctionShape,
  type ScopeShape,
  type SyntaxNode,
  type Traits,
  type Unit,
} from '@gauntlet/core';
import { refuseDeepFunction } from './nesting.ts';

/** A unit while the pass still adds to it. */
export interface Draft extends Pick<Unit, 'kind' | 'name' | 'start' | 'end' | 'isExpression'> {
  readonly parent: Draft | undefined;
  readonly traits: Required<Traits>;
  /** Where its name is, or else its start. */
  readonly anchor: number;
  /** Where what tells it from other functions starts: after its modifiers and name. */
  readonly contentStart: number;
  readonly runsFrom: number;
  readonly measured: number[];
  readonly branches: number[];
  readonly statements: number[];
}

interface Frame {
  readonly end: number;
  readonly prefix: string;
  readonly traits: Required<Traits>;
  readonly unit: Draft;
}

/** The functions and scopes that are open at the pass's position. */
export class Outline {
  readonly module: Draft;
  /** In source order, with the module first. */
  readonly drafts: Draft[];
  readonly testSpans: number[] = [];
  readonly modules: DeclaredModule[] = [];
  readonly #file: Frame;
  readonly #open: Frame[] = [];
  readonly #exports: ReadonlySet<string> | undefined;

  constructor(length: number, { exports, isTest = false, isConditional = false }: FileShape) {
    const traits = { isPublic: true, isTest, isConditional };
    this.module = {
      kind: 'module',
      name: MODULE_NAME,
      parent: undefined,
      traits: { ...traits, isPublic: false },
      start: 0,
      end: length,
      anchor: 0,
      contentStart: 0,
      runsFrom: 0,
      isExpression: false,
      measured: [],
      branches: [],
      statements: [],
    };
    this.drafts = [this.module];
    this.#file = { end: Infinity, prefix: '', traits, unit: this.module };
    this.#exports = exports;
    if (isTest) this.testSpans.push(0, length);
  }

  /** The unit whose call runs a node. What runs when a function is defined is its parent's. */
  ownerOf(node: SyntaxNode): Draft {
    const { unit } = this.#frameAt(node.startIndex);
    return node.startIndex < unit.runsFrom ? (unit.parent ?? unit) : unit;
  }

  isInTest(node: SyntaxNode): boolean {
    return this.#frameAt(node.startIndex).traits.isTest;
  }

  openScope(node: SyntaxNode, shape: ScopeShape): void {
    const outer = this.#frameAt(node.startIndex);
    const end = shape.end ?? node.endIndex;
    const traits = this.#inherit(
      outer,
      shape,
      shape.prefix.replace(/\W+$/, ''),
      node.startIndex,
      end,
    );
    this.#open.push({ end, prefix: outer.prefix + shape.prefix, traits, unit: outer.unit });
    const { isTest, isConditional } = traits;
    if (shape.modules && (isTest || isConditional)) {
      this.modules.push(...shape.modules.map((name) => ({ name, isTest, isConditional })));
    }
  }

  openFunction(node: SyntaxNode, shape: FunctionShape): void {
    const { startIndex: start, endIndex: end } = node;
    const { body, nameNode, name = ANONYMOUS_NAME } = shape;
    const outer = this.#frameAt(start);
    const unit: Draft = {
      kind: shape.folds ? 'lambda' : 'function',
      name: outer.prefix + name,
      parent: this.ownerOf(node),
      traits: this.#inherit(outer, shape, name, start, end),
      start,
      end,
      anchor: nameNode?.startIndex ?? start,
      contentStart: nameNode?.endIndex ?? start,
      runsFrom: shape.runsFrom ?? body.startIndex,
      isExpression: nameNode === null,
      measured: shape.folds ? [] : [shape.measuredFrom ?? body.startIndex, end],
      branches: [],
      statements: shape.hasExpressionBody && !shape.folds ? [body.startIndex] : [],
    };
    refuseDeepFunction(node, this.#open.length + 1);
    this.drafts.push(unit);
    const prefix = shape.folds ? outer.prefix : `${unit.name}.`;
    this.#open.push({ end, prefix, traits: { ...unit.traits, isPublic: false }, unit });
  }

  #inherit(outer: Frame, own: Traits, name: string, start: number, end: number): Required<Traits> {
    const isExported = outer === this.#file && this.#exports?.has(name) === true;
    if (own.isTest && !outer.traits.isTest) this.testSpans.push(start, end);
    return {
      isPublic: outer.traits.isPublic && (own.isPublic || isExported),
      isTest: outer.traits.isTest || own.isTest === true,
      isConditional: outer.traits.isConditional || own.isConditional === true,
    };
  }

  #frameAt(offset: number): Frame {
    while ((this.#open.at(-1)?.end ?? Infinity) <= offset) this.#open.pop();
    return this.#open.at(-1) ?? this.#file;
  }
}
