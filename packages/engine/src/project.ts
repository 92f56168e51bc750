import type { Adapter } from '@gauntlet/core';

/** One language in one folder, with the reports that measure it. */
export interface Project {
  readonly adapter: Adapter;
  /** In the tree: empty for its root, and otherwise ending in `/`. */
  readonly folder: string;
  /** Absolute paths. A project without any is unmeasured. */
  readonly reports: readonly string[];
  /** Stands in for the adapter's coverage command. */
  readonly testCommand?: string;
}
