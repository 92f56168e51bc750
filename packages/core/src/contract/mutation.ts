import type { ProjectFiles } from './adapter.ts';
import type { NodeTable, SyntaxNode } from './syntax-rules.ts';

/** How a language's code is broken on purpose, and how its tests are asked whether they notice. */
export interface MutationRules {
  readonly operators: readonly Operator[];
  /** Spoils a file so that no test that loads it can pass. */
  readonly canary: (text: string) => string;
  /** The ways to test a file, quickest first. The last one runs every test. */
  readonly stages: (project: TestedProject, file: string) => readonly TestStage[];
  /** What a failed run prints when the code did not compile or load. */
  readonly invalid: RegExp;
  /** Variables that keep the tools inside the copy, and away from what the original has cached. */
  readonly environment?: (project: TestedProject) => Environment;
  /** The names of the folders that dependencies are installed in. */
  readonly installed?: readonly string[];
  /** The names of folders that only hold what was derived from the original. */
  readonly caches?: readonly string[];
  /** The names of files that make their folder such a cache. */
  readonly cacheMarks?: readonly string[];
  /** The usual reason why tests load other code than the copy's, and what to do about it. */
  readonly notLoadedHint: string;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export type Operator = NodeTable<(node: SyntaxNode) => readonly Edit[]>;

export type EditKind =
  'boundary' | 'comparison' | 'logic' | 'arithmetic' | 'negation' | 'boolean' | 'return' | 'call';

export interface Edit {
  readonly kind: EditKind;
  readonly node: SyntaxNode;
  readonly replacement: string;
}

/** A project in a private copy. Its files are named from its folder. */
export interface TestedProject {
  /** An absolute path. */
  readonly folder: string;
  /** An empty folder of this copy's own, outside it. */
  readonly spare: string;
  readonly read: ProjectFiles;
  readonly sources: readonly string[];
  readonly tests: readonly string[];
  /** What the commands would otherwise run with. */
  readonly inherited: Environment;
}

/** Shell commands, which run in the project's folder. */
export interface TestStage {
  /** A mutant that fails this is invalid. It has no timeout, because no mutant runs in it. */
  readonly build?: string;
  readonly test: string;
  /** It finds every test that imports the file, so once it is seen to load it, none follows. */
  readonly isEnough?: boolean;
  /** `test` stays alive. For each line of input it runs the tests, and prints `ANSWER_MARK`. */
  readonly isWarm?: boolean;
}

/** A warm runner ends each run with a line of this, a space, and an exit code. */
export const ANSWER_MARK = 'gauntlet-tests-ended';
