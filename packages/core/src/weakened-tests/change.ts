import type { FileFacts } from '../contract/facts.ts';

export interface FileAtCommit {
  readonly path: string;
  readonly facts: FileFacts;
}

export interface TestChange {
  /** The changed and deleted files, source and tests, as they were at the merge base. */
  readonly before: readonly FileAtCommit[];
  /** Every file as it is now, source and tests. */
  readonly after: readonly FileAtCommit[];
  readonly changedFiles: ReadonlySet<string>;
  /** Qualified names of the source functions that the change really deleted (not renamed, moved or split). */
  readonly deletedFunctions: readonly string[];
}

export interface WeakenedTest {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly reason: string;
  readonly fix: string;
}
