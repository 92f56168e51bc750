import {
  ancestorsOf,
  argumentsOf,
  codeIn,
  field,
  type HatchFile,
  type SyntaxNode,
} from '@gauntlet/core';
import { chainOf, declaresTest, isFunction, isString, outermost } from './chains.ts';
import { positionIn, scopeDeclaring } from './scopes.ts';

export const TOOLS = 'Vitest, Jest, Mocha, node:test, Playwright, Bun';

const MODULES =
  /['"]((node|bun):test|vitest|vite-plus\/test|mocha|ava|@jest\/globals|@playwright\/test|@\w+\/vitest)['"](?<=(from|require\()\s*\S+)/g;
const RUNNER = /^[xf]?(it|test|describe|suite|context|specify|bench)$/;
/** Names that mean a runner wherever a test file gets them from. */
const SURE_RUNNER = /^(x?(it|test|specify|describe)|xcontext|fdescribe)$/;
const HOOK = /^((before|after)(Each|All)?|setup|suiteSetup)$/;

/** Knows what a file calls its test runner's functions. */
export class Runners {
  readonly #file: HatchFile;
  /** Each local name with the members of a runner's module that it stands for. */
  readonly #aliases = new Map<string, readonly string[]>();

  constructor(file: HatchFile) {
    this.#file = file;
    for (const { parent: module } of file.nodesAt(MODULES)) {
      if (module?.type === 'string') this.#readImport(module);
    }
    const names = ['it', 'test', 'describe', ...this.#aliases.keys()];
    const assigned = new RegExp(String.raw`${wordsIn(names).source}(?<==\s*[\w$]+)`, 'g');
    for (const value of file.nodesAt(assigned)) this.#readAlias(value);
  }

  get aliases(): ReadonlyMap<string, readonly string[]> {
    return this.#aliases;
  }

  /** The chain that ends at a node, spelt as the runner spells it, if it starts at a runner. */
  namesOf(node: SyntaxNode): readonly string[] | undefined {
    const { head, names } = chainOf(node);
    const [first = '', ...members] = names;
    const alias = this.#aliases.get(first);
    if (alias) return [...alias, ...members];
    if (!RUNNER.test(first)) return undefined;
    const isRunner = declaresTest(outermost(head)) || (this.#file.isTest && isGlobalRunner(head));
    return isRunner ? names : undefined;
  }

  /** Whether a call declares a test, a suite or a subtest. */
  isTestCall(call: SyntaxNode): boolean {
    if (call.type !== 'call_expression') return false;
    const { head, names } = chainOf(call);
    const isSubtest = names[1] === 'test' && this.placeOfContext(head) !== -1;
    return isSubtest || (this.namesOf(call)?.some((name) => RUNNER.test(name)) ?? false);
  }

  titleOf(node: SyntaxNode): SyntaxNode | undefined {
    if (!this.isTestCall(node)) return undefined;
    const [title, ...rest] = argumentsOf(node);
    const isTitle = title && (isString(title) || (rest.some(isFunction) && !isFunction(title)));
    return isTitle ? title : undefined;
  }

  /** The parameter in which a runner hands a name to a test or hook (`this`, `t`, `{ skip }`), or -1. */
  placeOfContext(name: SyntaxNode): number {
    for (const scope of ancestorsOf(name)) {
      const position = isFunction(scope) ? positionIn(scope, name) : -1;
      if (position === -1) continue;
      return this.#handsContext(scope.parent?.parent, position) ? position : -1;
    }
    return -1;
  }

  #handsContext(call: SyntaxNode | null | undefined, position: number): boolean {
    if (call?.type !== 'call_expression') return false;
    const { names } = chainOf(call);
    // A table's rows take the context's place.
    if (names.includes('each') || (names.includes('for') && position === 0)) return false;
    return HOOK.test(names[0] ?? '') || this.isTestCall(call);
  }

  #readImport(module: SyntaxNode): void {
    const isImport = module.parent?.type === 'import_statement';
    const clause = isImport
      ? module.parent.firstNamedChild
      : field(module.parent?.parent?.parent, 'name');
    const whole = /node:test|ava/.test(module.text) ? ['test'] : [];
    const parts = isImport ? (clause?.namedChildren ?? []) : [clause];
    for (const part of parts.filter((node) => node !== null)) {
      if (/^(named_imports|object_pattern)$/.test(part.type)) this.#readMembers(part);
      else this.#aliases.set((part.lastNamedChild ?? part).text, whole);
    }
  }

  #readMembers(list: SyntaxNode): void {
    for (const member of codeIn(list)) {
      const { text: name } = member.firstNamedChild ?? member;
      const { text: local } = member.lastNamedChild ?? member;
      if (RUNNER.test(name)) this.#aliases.set(local, [name]);
      else if (/^(skip|todo|only|expectFailure)$/.test(name))
        this.#aliases.set(local, ['test', name]);
    }
  }

  /** `const spec = it` and `const test = base.extend(fixtures)`. */
  #readAlias(value: SyntaxNode): void {
    const whole = outermost(value);
    const name = field(whole.parent, 'name');
    const [runner, member] = this.namesOf(whole) ?? [];
    const isSame = whole.id === value.id || member === 'extend';
    if (name && runner && isSame) this.#aliases.set(name.text, [runner]);
  }
}

/** A loop over `test` cases, or a model's `fit`, takes the name for something else. */
function isGlobalRunner(head: SyntaxNode): boolean {
  const scope = scopeDeclaring(head);
  if (SURE_RUNNER.test(head.text)) return !scope || scope.type === 'program';
  const [title, body] = argumentsOf(outermost(head));
  return !scope && title !== undefined && isString(title) && body !== undefined;
}

export function wordsIn(words: readonly string[]): RegExp {
  return new RegExp(`(?<![\\w$])(?:${words.join('|').replaceAll('$', '\\$')})(?![\\w$])`, 'g');
}
