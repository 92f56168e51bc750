export const MEGABYTE = 1_000_000;

/** All are far above real use. Past one, a run is refused. docs/limits.md gives the reasons. */
export const LIMITS = {
  /** Of a report, or any other file. Node holds no longer text. */
  fileMegabytes: 500,
  sourceMegabytes: 10,
  /** In the syntax tree, where each term of `a + b + c` and each `else if` is a level or two. */
  syntaxDepth: 20_000,
  functionDepth: 1000,
  /** For one file, with its repairs. */
  parseSeconds: 30,
} as const;
