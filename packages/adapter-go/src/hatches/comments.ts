import { REACH, until, type CommentHatch, type HatchPlace } from '@gauntlet/core';

export const comments: readonly CommentHatch[] = [
  {
    kind: 'lint-suppression',
    tools: 'golangci-lint',
    spellings: ['//nolint', '//nolint:errcheck'],
    directive: 'nolint',
    pattern: /^[/ ]+nolint(?::\s*(?<rules>[\w-]*(?:\s*,\s*[\w-]+)*)| |$)/g,
    reach: nodeBelow,
  },
  {
    kind: 'lint-suppression',
    tools: 'Staticcheck',
    spellings: ['//lint:ignore SA1019 why'],
    directive: 'lint:ignore',
    pattern: /^\/\/lint:ignore(?: +(?<rules>\S+)|$)/g,
    reach: REACH.line,
  },
  {
    kind: 'lint-suppression',
    tools: 'Staticcheck',
    spellings: ['//lint:file-ignore SA1019 why'],
    directive: 'lint:file-ignore',
    pattern: /^\/\/lint:file-ignore(?: +(?<rules>\S+)|$)/g,
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'gosec',
    spellings: ['// #nosec', '//gosec:disable'],
    directive: 'nosec',
    pattern: /(?:(?:^\/[/*]|\n)[ \t]*#nosec|^\/\/gosec:disable)\b(?<rules>.*)/g,
    rules: (text) => text.replace(/--.*/, '').match(/\bG\d{3}\b/g) ?? [],
    reach: nodeBelow,
  },
  {
    kind: 'lint-suppression',
    tools: 'revive',
    spellings: ['//revive:disable-line', '//revive:disable-next-line'],
    directive: 'revive:disable-$1',
    pattern: /^\/\/\s*revive:disable-((?:next-)?line)(?::(?<rules>\S+)|\s|$)/g,
    reach: REACH.line,
  },
  {
    kind: 'lint-suppression',
    tools: 'revive',
    spellings: ['//revive:disable'],
    directive: 'revive:disable',
    pattern: /^\/\/\s*revive:disable(?::(?<rules>\S+)|\s|$)/g,
    reach: until(/^\/\/\s*revive:enable\b/),
  },
  {
    kind: 'skip',
    tools: 'go test',
    spellings: ['//go:build ignore'],
    directive: 'go:build ignore',
    pattern: /^\/\/go:build\s+ignore\s*$/g,
    reach: ({ isInTest, startsFile }) => (isInTest && startsFile ? REACH.file : undefined),
  },
];

/** On a line of its own, the comment covers all of what follows it. */
function nodeBelow({ startsFile, startsLine, extent }: HatchPlace): number {
  if (startsFile) return REACH.file;
  return startsLine ? extent : REACH.line;
}
