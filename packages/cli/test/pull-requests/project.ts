import type { Language } from './languages/language.ts';

/** A plain statement, or anything that each language spells in its own way. */
export type Code = string | ((language: Language) => string);

export interface Func {
  name: string;
  body: Code[];
  /** The class or type that it is a method of. */
  owner?: string;
  /** Where it is, if not in the project's own module. */
  module?: string;
  isPrivate?: boolean;
  isUncovered?: boolean;
}

export interface Test {
  code: Code;
  suite?: string;
}

/** A project in no language. A key stays the same when a change renames what it holds. */
export interface Project {
  /** The one that the tests import. */
  module: string;
  functions: Record<string, Func | undefined>;
  tests: Record<string, Test | undefined>;
  looseCode?: Code[];
  /** Applied to the finished text of the project's own module. */
  retouch?: (text: string, language: Language) => string;
}

export function spell(code: Code[], language: Language): string[] {
  return code.map((each) =>
    typeof each === 'string' ? language.statement(language.expression(each)) : each(language),
  );
}

export function declare(name: string, value: string): Code {
  return (language) => language.declare(language.expression(name), language.expression(value));
}

export function when(condition: string, ...body: Code[]): Code {
  return (language) => language.when(language.expression(condition), spell(body, language));
}

/** A function that adjusts a total step by step, and returns it. */
export function totalling(name: string, steps: Code[], more: Partial<Func> = {}): Func {
  return { name, body: [declare('$total', '$n'), ...steps, 'return $total'], ...more };
}

export function equal(actual: string, expected: string | number): Code {
  return ({ equal, expression }) => equal(expression(actual), expression(String(expected)));
}

export function test(name: string, ...body: Code[]): Test {
  return { code: (language) => language.test(name, spell(body, language)) };
}

export function filesOf(project: Project, language: Language): Record<string, string> {
  const functions = Object.values(project.functions).filter((each) => each !== undefined);
  const tests = Object.values(project.tests).filter((each) => each !== undefined);
  const modules = [...new Set([project.module, ...functions.flatMap((each) => each.module ?? [])])];

  const sources = modules.map((module) => {
    const own = functions.filter((each) => (each.module ?? project.module) === module);
    const parts = own.map((each) => definitionOf(each, language));
    if (module !== project.module) return [language.sourcePath(module), language.source(parts)];
    const loose = project.looseCode ? [spell(project.looseCode, language).join('\n')] : [];
    const text = language.source([language.offer, ...parts, ...loose]);
    return [language.sourcePath(module), project.retouch?.(text, language) ?? text];
  });
  const suites = [...new Set(tests.map(({ suite = 'shop' }) => suite))].map((suite) => {
    const own = tests.filter((each) => (each.suite ?? 'shop') === suite).map(({ code }) => code);
    const parts = spell(own, language);
    const imports = functions
      .map(({ name }) => name)
      .filter((name) => parts.some((part) => part.includes(`${name}(`)));
    return [
      language.testPath(suite),
      language.suite(parts, { suite, module: project.module, imports }),
    ];
  });

  const spelled = [...sources, ...suites].map(([path, text]) => [
    path,
    withNames(text, functions, language),
  ]);
  return { ...language.manifests(modules), ...Object.fromEntries(spelled) };
}

export function definitionOf(func: Func, language: Language): string {
  const { name, owner, isPrivate = false } = func;
  const body = spell(func.body, language);
  const text = owner ? language.method(owner, name, body) : language.func(name, body, isPrivate);
  return func.isUncovered && language.uncovered ? language.uncovered(text) : text;
}

/** Some languages tell public from private by the name. */
export function withNames(text: string, functions: Func[], language: Language): string {
  return text.replace(/\b\w+(?=\()/g, (name) => {
    const func = functions.find((each) => each.name === name);
    return (func && language.spell?.(name, func.isPrivate ?? false)) ?? name;
  });
}
