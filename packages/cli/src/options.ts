import { THRESHOLDS_FILE } from '@gauntlet/engine';

/** yargs would turn a word into NaN and an empty string into 0, so numbers are read here. */
export function numberOption(name: string, describe: string, least = -Infinity): NumberOption {
  const coerce = (text: unknown): number => {
    const value = typeof text === 'string' && text.trim() !== '' ? Number(text) : NaN;
    if (Number.isFinite(value) && value >= least) return value;
    const range = least === -Infinity ? '' : ` of at least ${least}`;
    throw new Error(`--${name} must be one number${range}, and is "${String(text)}".`);
  };
  return { type: 'string', describe, coerce };
}

interface NumberOption {
  readonly type: 'string';
  readonly describe: string;
  readonly coerce: (text: unknown) => number;
}

export const thresholdsOption = {
  type: 'string',
  alias: 'ceiling-file',
  describe: 'The thresholds file',
  defaultDescription: THRESHOLDS_FILE,
} as const;

export const textOrJsonOption = {
  choices: ['text', 'json'],
  default: 'text',
  describe: 'The output format',
} as const;

export const coverageOption = {
  type: 'string',
  array: true,
  describe: 'A coverage report. Repeat it to merge several',
} as const;

export const runOption = {
  type: 'boolean',
  default: false,
  describe: 'Run the tests with coverage first',
} as const;

export const cacheOption = {
  type: 'boolean',
  default: true,
  describe: 'Reuse what earlier runs parsed. --no-cache turns it off',
} as const;

export const verboseOption = {
  type: 'boolean',
  default: false,
  describe: 'Say which files were left out and why, and which functions have no data',
} as const;

export const tableOrJsonOption = {
  // `text` is the scorers' name for the same thing.
  choices: ['table', 'json', 'text'],
  default: 'table',
  describe: 'The output format',
} as const;

export const pathsOption = {
  type: 'string',
  array: true,
  describe: 'Files and folders. The default is all',
} as const;

export const baseOption = {
  type: 'string',
  describe: 'The ref that the change goes into',
  defaultDescription: "the pull request's base, or the default branch",
} as const;

export const gitOption = {
  type: 'boolean',
  default: true,
  describe: 'Read churn from the history. --no-git skips it',
} as const;

/** For every command that measures the workspace. */
export const measuringOptions = {
  coverage: coverageOption,
  run: runOption,
  cache: cacheOption,
} as const;
