/**
 * How one language spells what the rows need. Every function takes the number `$n` and returns a
 * number. Expressions are written as in PHP. What a language does not have, it leaves out.
 */
export interface Language {
  id: string;
  /** The real tools, and the report that they leave. */
  command: string;
  report: string;
  /** A valid report that lists no file. */
  hollowReport: string;
  manifests(modules: string[]): Record<string, string>;
  sourcePath(module: string): string;
  testPath(suite: string): string;
  source(parts: string[]): string;
  suite(parts: string[], of: { suite: string; module: string; imports: string[] }): string;

  expression(text: string): string;
  statement(text: string): string;
  comment(text: string): string;
  declare(name: string, value: string): string;
  when(condition: string, body: string[]): string;
  spell?(name: string, isPrivate: boolean): string;
  func(name: string, body: string[], isPrivate: boolean): string;
  method(owner: string, name: string, body: string[]): string;
  /** Defines `offer($n, $accepts)`, which asks its callback only about numbers over 100. */
  offer: string;
  callback(result: string): string;
  lambda?(result: string): string;
  hasLooseCode?: boolean;
  uncovered?(func: string): string;
  generatedHeader: string;
  /** What another formatter, or another setting of one, would make of a file. */
  reformat(text: string): string;
  /** A tested function that only one system builds. */
  onlyOn?(system: 'linux' | 'mac', func: string): Record<string, string>;
  asOnMac?(report: string): string;

  any?: string;
  suppression: string;
  text(content: string): string;

  test(name: string, body: string[]): string;
  equal(actual: string, expected: string): string;
  /** Defines a helper that takes `$n` and `$want`, and calls it. */
  helper(name: string, body: string[]): string;
  callHelper(name: string, args: string): string;
  table(name: string, cases: [number, number][], body: string[]): string;
  skips: Record<string, (test: string) => string>;
}

export function indent(lines: string[], by = '    '): string {
  return lines.join('\n').replace(/^(?=.)/gm, by);
}

export function braces(head: string, body: string[], by?: string): string {
  return `${head} {\n${indent(body, by)}\n}`;
}

export function paragraphs(...parts: string[]): string {
  return `${parts.join('\n\n')}\n`;
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function withoutSigils(text: string): string {
  return text.replaceAll('$', '');
}

/** Puts each `if` that holds one statement on one line. */
export function foldIfs(text: string): string {
  return text.replace(/^(\s*if .*\{)\n\s*(.*)\n\s*\}$/gm, '$1 $2 }');
}
