import { REACH, until, wholeSubject, type CommentHatch } from '@gauntlet/core';

const NAMES = String.raw`(?<rules>[\w.]+(?:[ \t]*,[ \t]*[\w.]+)*)`;
const SNIFFS = String.raw`(?![\w-])(?:[ \t]+${NAMES})?`;

export const comments: readonly CommentHatch[] = [
  {
    kind: 'type-suppression',
    tools: 'PHPStan',
    spellings: ['// @phpstan-ignore argument.type'],
    directive: '@phpstan-ignore',
    pattern: /@phpstan-ignore(?![\w-])(?<rules>.*)/g,
    // Each identifier may have a reason in brackets after it.
    rules: (text) => text.replace(/\(.*?\)(?=\s*(,|\*\/|$))/g, '').match(/\w+(?:\.\w+)+/g) ?? [],
    reach: REACH.line,
  },
  {
    kind: 'type-suppression',
    tools: 'PHPStan',
    spellings: ['// @phpstan-ignore-line', '// @phpstan-ignore-next-line'],
    directive: '@phpstan-ignore-$1',
    pattern: /@phpstan-ignore-((?:next-)?line)\b/g,
    reach: REACH.line,
  },
  {
    kind: 'type-suppression',
    tools: 'Psalm',
    spellings: ['/** @psalm-suppress MixedArgument */'],
    directive: '@psalm-suppress',
    pattern: tag(String.raw`@psalm-suppress\b[ \t]*${NAMES}?`),
    reach: wholeSubject,
  },
  {
    kind: 'lint-suppression',
    tools: 'PHP_CodeSniffer',
    spellings: ['// phpcs:ignore', '// @codingStandardsIgnoreLine'],
    directive: 'phpcs:ignore',
    pattern: tag(`(?:@?phpcs:ignore${SNIFFS}|@codingStandardsIgnoreLine)`),
    reach: REACH.line,
  },
  {
    kind: 'lint-suppression',
    tools: 'PHP_CodeSniffer',
    spellings: ['// phpcs:disable', '// @codingStandardsIgnoreStart'],
    directive: 'phpcs:disable',
    pattern: tag(`(?:@?phpcs:disable${SNIFFS}|@codingStandardsIgnoreStart)`),
    reach: until(/phpcs:enable|@codingStandardsIgnoreEnd/i),
  },
  {
    kind: 'lint-suppression',
    tools: 'PHP_CodeSniffer',
    spellings: ['// phpcs:ignoreFile', '// @codingStandardsIgnoreFile'],
    directive: 'phpcs:ignoreFile',
    pattern: tag('(?:@?phpcs:ignoreFile|@codingStandardsIgnoreFile)'),
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'PHPMD',
    spellings: ['/** @SuppressWarnings(PHPMD) */'],
    directive: '@SuppressWarnings',
    pattern: tag(String.raw`@SuppressWarnings\s*\(["']?(?:PHPMD\b\.?)?${NAMES}?`),
    reach: wholeSubject,
  },
  {
    kind: 'coverage-ignore',
    tools: 'PHPUnit',
    spellings: ['/** @codeCoverageIgnore */'],
    directive: '@codeCoverageIgnore',
    // In a doc block, the tag counts wherever it stands.
    pattern: /@codeCoverageIgnore\b(?<=^(?:\/\*\*[^]*|(?:\/\/|#|\/\*)\s*)@\w+)/g,
    reach: wholeSubject,
  },
  {
    kind: 'coverage-ignore',
    tools: 'PHPUnit',
    spellings: ['// @codeCoverageIgnoreStart'],
    directive: '@codeCoverageIgnoreStart',
    pattern: tag(String.raw`@codeCoverageIgnoreStart\b`),
    reach: until(/@codeCoverageIgnoreEnd\b/),
  },
  {
    kind: 'skip',
    tools: 'PHPUnit',
    spellings: ['/** @requires extension intl */'],
    directive: 'requires',
    pattern: tag(
      String.raw`@requires[ \t]+(?:PHP|PHPUnit|OS|OSFAMILY|function|extension|setting)\b`,
    ),
    reach: ({ isInTest, extent }) => (isInTest ? extent : undefined),
  },
];

/** A directive that starts a comment, or one of its lines. */
function tag(source: string): RegExp {
  return new RegExp(String.raw`(?:^|\n)[ \t/*#]*${source}`, 'gi');
}
