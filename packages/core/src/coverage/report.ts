/** What a report counts. Figures of different measures cannot be compared. */
export type Measure = 'statements' | 'blocks' | 'regions' | 'lines';

export interface CoverageFormat {
  readonly name: string;
  /** Tells the format from the text, which may be cut off or damaged. */
  readonly recognises: (text: string) => boolean;
  /** Throws, with the cause as its message, when the text is not whole and well formed. */
  readonly read: (text: string) => CoverageReport | Promise<CoverageReport>;
}

export interface CoverageReport {
  /** Folders that relative paths may start from. */
  readonly roots: readonly string[];
  /** A path may come more than once. */
  readonly files: readonly FileRecord[];
}

export interface FileRecord {
  readonly path: string;
  readonly measure: Measure;
  /** Set when columns count UTF-8 bytes, not UTF-16 units. */
  readonly byteColumns?: boolean;
  readonly statements: readonly Mark[];
  /** One mark for each way that a branch can go. */
  readonly branches: readonly Mark[];
  /** Whether the function that starts at the mark was called. */
  readonly calls: readonly Mark[];
}

/** Lines count from 1 and columns from 0. A mark without a column stands for its line. */
export interface Mark {
  readonly line: number;
  readonly column?: number;
  readonly hit: boolean;
  /** Where a block ends, exclusive. */
  readonly end?: { readonly line: number; readonly column: number };
  /** Tells apart marks at one place, so that shards merge each with its like. */
  readonly id?: string;
}
