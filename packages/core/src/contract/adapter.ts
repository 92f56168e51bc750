import type { CoverageFormat } from '../coverage/report.ts';
import type { CognitiveRules } from './cognitive-rules.ts';
import type { HatchRules } from './hatches.ts';
import type { MutationRules } from './mutation.ts';
import type { SyntaxRules } from './syntax-rules.ts';
import type { TestRules } from './test-rules.ts';

/** A language. Adapters describe, and shared code counts. */
export interface Adapter {
  /** The language's key in config and JSON. */
  readonly id: string;
  readonly name: string;
  /** The command that scores this language alone. */
  readonly scorer: string;
  readonly dialects: readonly Dialect[];
  readonly files: FileRules;
  readonly syntax: SyntaxRules;
  /** Without these, cognitive complexity is zero. */
  readonly cognitive?: CognitiveRules;
  readonly hatches?: HatchRules;
  /** Without these, no test is ever found weakened. */
  readonly tests?: TestRules;
  /** Without these, an audit mutates nothing. */
  readonly mutation?: MutationRules;
  readonly coverage: CoverageRules;
}

export interface Dialect {
  readonly extensions: readonly string[];
  /** The `file:` URL of a tree-sitter grammar built for WebAssembly. */
  readonly grammar: string;
}

/** Patterns are matched against paths with forward slashes. */
export interface FileRules {
  /** File names that make a folder a project. */
  readonly manifests: readonly string[];
  readonly tests: RegExp;
  /** Files that are neither source nor tests, by the reason for leaving them out. */
  readonly leftOut: Readonly<Record<string, RegExp>>;
  /** Scripts that configure tools. They are source, but a folder with nothing else is no project. */
  readonly tooling?: RegExp;
  /** A global pattern of what ends a line, besides `\n`. The default is CRLF and a lone CR. */
  readonly lineEnds?: RegExp;
  /** Files that their name alone limits to some platforms. */
  readonly conditional?: RegExp;
  /** A build's output folders. They are left out beside a manifest, unless git tracks them. */
  readonly outputFolders?: readonly string[];
  /** Files and folders that are never source beside a manifest, each with the reason. */
  readonly besideManifest?: Readonly<Record<string, string>>;
  /** Where a module that `parent` declares by name may live: files, and folders ending in `/`. */
  readonly modulePaths?: (parent: string, name: string) => readonly string[];
}

export interface CoverageRules {
  readonly formats: readonly CoverageFormat[];
  /** Where `command` writes, relative to the project. */
  readonly defaultReport: string;
  /** The shell command that runs a project's tests and writes the default report. */
  readonly command: (project: ProjectFiles) => string;
  /** The usual ways to get what `command` needs, the commonest first. `adapters.yml` lists them. */
  readonly setups?: readonly CoverageSetup[];
  /** Whether `command`, run in this folder, also measures the projects inside it. */
  readonly isWorkspace?: (project: ProjectFiles) => boolean;
  /** What else to try when the command wrote no report. */
  readonly missingReportHint?: string;
  /** Other spellings of `--coverage`. */
  readonly flagAliases?: readonly string[];
  /** Set where line reports also list lines that hold no statement, which must not count. */
  readonly statementLinesOnly?: boolean;
  /** The name under which reports list a manifest's folder, such as a module's import path. */
  readonly reportPrefix?: (manifest: string) => string | undefined;
}

export interface CoverageSetup {
  /** The projects that it suits, in words. */
  readonly when: string;
  /** A shell command that succeeds when the tools are there. */
  readonly probe: string;
  /** A shell command that installs them. */
  readonly install: string;
  /** The files by which `command` knows such a project. */
  readonly sample?: Readonly<Record<string, string>>;
}

/** Reads a file by its path in the project. */
export type ProjectFiles = (path: string) => string | undefined;
