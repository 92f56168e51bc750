import type { CognitiveRules, Structure, SyntaxNode, SyntaxRules } from '@gauntlet/core';
import { operatorRuns } from './operator-runs.ts';
import type { Draft, Outline } from './outline.ts';
import { picking, visiting, type Visitor } from './pass.ts';
import { selfCalls } from './self-calls.ts';

interface Tally {
  score: number;
  /** How many of its constructs would cost one more if they were one level deeper. */
  structures: number;
}

/** A nested part of a structure, which the pass is in or has yet to reach. */
interface Part {
  readonly start: number;
  readonly end: number;
  /** The depth of the structure itself. */
  readonly depth: number;
  readonly owner: Draft;
}

/** Counts SonarSource's Cognitive Complexity. Each unit starts at depth zero. */
export class CognitiveCounter {
  readonly #outline: Outline;
  readonly #tallies = new Map<Draft, Tally>();
  /** The nearest is last. */
  readonly #parts: Part[] = [];
  /** The ids of the `if` in each `else if`, which its `else` has paid for. */
  readonly #continuations = new Set<number>();
  /** How deep each function stands in its parent, by its start. */
  readonly #functionDepths = new Map<number, number>();

  constructor(outline: Outline) {
    this.#outline = outline;
  }

  /** These must run after the outline's own, so that a function is open when they meet it. */
  visitors(rules: CognitiveRules, functions: SyntaxRules['functions'], text: string): Visitor[] {
    const callsItself = selfCalls(rules.recursion, text);
    return [
      visiting(rules.structures, (node, describe) => {
        const structure = describe(node);
        if (structure) this.#enter(node, structure);
      }),
      picking(rules.interruptions, (_, at) => {
        this.#add(at, 1);
      }),
      operatorRuns(rules.logic, (expression, runs) => {
        this.#add(expression, runs);
      }),
      visiting(functions, (node) => {
        const unit = this.#outline.drafts.at(-1);
        if (!unit?.parent || unit.start !== node.startIndex) return;
        this.#functionDepths.set(unit.start, this.#depthAt(unit.start, unit.parent));
        if (callsItself(node, unit)) this.#tallyOf(unit).score++;
      }),
    ];
  }

  /** Moves a lambda's constructs to its parent, one level deeper than the lambda stands. */
  fold(lambda: Draft): void {
    if (!lambda.parent) return;
    const { score, structures } = this.#tallyOf(lambda);
    const tally = this.#tallyOf(lambda.parent);
    tally.score += score + structures * (1 + (this.#functionDepths.get(lambda.start) ?? 0));
    tally.structures += structures;
  }

  scoreOf(unit: Draft): number {
    return this.#tallyOf(unit).score;
  }

  #enter(node: SyntaxNode, { nested, alternatives = [] }: Structure): void {
    if (this.#outline.isInTest(node)) return;
    const owner = this.#outline.ownerOf(node);
    const depth = this.#depthAt(node.startIndex, owner);
    const tally = this.#tallyOf(owner);
    if (!this.#continuations.delete(node.id)) {
      tally.score += 1 + depth;
      tally.structures++;
    }
    tally.score += alternatives.length;
    for (const part of [...nested, ...alternatives].reverse()) {
      const continues = alternatives.at(-1) === part && part.type === node.type;
      if (continues) this.#continuations.add(part.id);
      else this.#parts.push({ start: part.startIndex, end: part.endIndex, depth, owner });
    }
  }

  #add(node: SyntaxNode, cost: number): void {
    if (!this.#outline.isInTest(node)) this.#tallyOf(this.#outline.ownerOf(node)).score += cost;
  }

  #depthAt(offset: number, owner: Draft): number {
    while ((this.#parts.at(-1)?.end ?? Infinity) <= offset) this.#parts.pop();
    const part = this.#parts.at(-1);
    if (part?.owner !== owner) return 0;
    return offset < part.start ? part.depth : part.depth + 1;
  }

  #tallyOf(unit: Draft): Tally {
    const tally = this.#tallies.get(unit) ?? { score: 0, structures: 0 };
    this.#tallies.set(unit, tally);
    return tally;
  }
}
