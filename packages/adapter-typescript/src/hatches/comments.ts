import { REACH, until, wholeSubject, type CommentHatch, type Reach } from '@gauntlet/core';

/** A list of rules, which ends at the dashes before a reason: two for ESLint, or one for oxlint. */
const RULES = String.raw`(?=\s|\*/|$)(?<rules>[^]*?)(?:\s-+\s[^]*|\*/)?$`;
const BIOME_CATEGORY = String.raw`(?:lint|assist|syntax|plugin|format)[\w/-]*(?:\([^)]*\))?`;
const BIOME_RULES = String.raw`\s*(?<rules>${BIOME_CATEGORY}(?:\s+${BIOME_CATEGORY})*)\s*:`;
/** c8 reads the text alone, so it honours a block comment that is written inside a line comment. */
const COVERAGE = String.raw`(?:^/[/*]|/\*(?= [cv]8))[\s*!/]*(?:istanbul|[cv]8|node:coverage)\s+`;

export const comments: readonly CommentHatch[] = [
  {
    kind: 'type-suppression',
    tools: 'TypeScript',
    spellings: ['// @ts-ignore', '// @ts-expect-error'],
    directive: '@ts-$1',
    // In a block comment, only the last line is read.
    pattern: /(?:^\/{2,3}|(?:^\/\*|\n)(?=.*$)[ \t]*[/*]*)[ \t]*@ts-(ignore|expect-error)/g,
    reach: REACH.line,
  },
  {
    kind: 'type-suppression',
    tools: 'TypeScript',
    spellings: ['// @ts-nocheck'],
    directive: '@ts-nocheck',
    pattern: /^\/{2,3}\s*@ts-nocheck(?![\w-])/gi,
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'ESLint, oxlint',
    spellings: [
      '// eslint-disable-line',
      '// eslint-disable-next-line',
      '// oxlint-disable-line',
      '// oxlint-disable-next-line',
    ],
    directive: '$1',
    pattern: pattern(String.raw`^/[/*]\s*((?:es|ox)lint-disable-(?:next-)?line)`, RULES),
    reach: REACH.line,
  },
  {
    kind: 'lint-suppression',
    tools: 'ESLint, oxlint',
    spellings: ['/* eslint-disable */', '/* oxlint-disable */'],
    directive: '$1',
    // oxlint reads both in line comments too.
    pattern: pattern(String.raw`^/[/*]\s*((?:es|ox)lint-disable)`, RULES),
    reach: until(/^\/[/*]\s*(es|ox)lint-enable\b/),
  },
  {
    kind: 'lint-suppression',
    tools: 'ESLint',
    spellings: ['/* eslint eqeqeq: "off" */', '/* eslint eqeqeq: 0 */'],
    directive: 'eslint off',
    pattern: pattern(String.raw`^/\*\s*eslint`, RULES),
    rules: rulesTurnedOff,
    reach: REACH.file,
  },
  biome('biome-ignore', REACH.line),
  biome('biome-ignore-start', until(/\bbiome-ignore-end\b/)),
  biome('biome-ignore-all', REACH.file),
  {
    kind: 'coverage-ignore',
    tools: 'istanbul, c8, Vitest, node:test',
    spellings: [
      '/* istanbul ignore next */',
      '/* istanbul ignore if */',
      '/* istanbul ignore else */',
      '/* c8 ignore next */',
      '/* v8 ignore next */',
      '/* node:coverage ignore next */',
    ],
    directive: 'ignore $1',
    pattern: pattern(COVERAGE, String.raw`ignore\s+(next(?: +\d+)?|if|else)\b`),
    reach: wholeSubject,
  },
  {
    kind: 'coverage-ignore',
    tools: 'istanbul, c8, Vitest, node:test',
    spellings: ['/* c8 ignore start */', '/* v8 ignore start */', '/* node:coverage disable */'],
    directive: 'ignore start',
    pattern: pattern(COVERAGE, String.raw`(?:ignore\s+start|(?<=coverage\s+)disable)\b`),
    reach: until(new RegExp(String.raw`${COVERAGE}(ignore\s+stop|enable)\b`)),
  },
  {
    kind: 'coverage-ignore',
    tools: 'istanbul, c8, Vitest, node:test',
    spellings: ['/* istanbul ignore file */', '/* v8 ignore file */'],
    directive: 'ignore file',
    pattern: pattern(COVERAGE, String.raw`ignore\s+file\b`),
    reach: REACH.file,
  },
];

function pattern(...parts: string[]): RegExp {
  return new RegExp(parts.join(''), 'g');
}

function biome(directive: string, reach: Reach): CommentHatch {
  return {
    kind: 'lint-suppression',
    tools: 'Biome',
    spellings: [`// ${directive} lint: why`],
    directive,
    pattern: pattern(String.raw`(?:^/[/*]|\n)[ \t*]*`, directive, BIOME_RULES),
    rules: checksAmong,
    reach,
  };
}

/** Keeping code from the formatter lets it off no check. */
function checksAmong(categories: string): string[] | undefined {
  const checks = categories.split(/\s+/).filter((name) => !name.startsWith('format'));
  return checks.length > 0 ? checks : undefined;
}

/** Inline configuration is a hatch only where it turns a rule off. */
function rulesTurnedOff(config: string): string[] | undefined {
  const settings = config.replace(/\{[^{}]*\}/g, '');
  const off = settings.match(/[\w@/-]+(?=["']?\s*:\s*\[?\s*["']?(?:off|0)\b)/g);
  return off ?? undefined;
}
