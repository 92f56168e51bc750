import { REACH, until, wholeSubject, type CommentHatch } from '@gauntlet/core';

const NAMES = String.raw`(?<rules>[\w.]+(?:[ \t]*,[ \t]*[\w.]+)*)`;
const SNIFFS = String.raw`(?![\w-])(?:[ \t]+${NAMES})?`;
const PSALM_IGNORES = [
  'nullable-return',
  'falsable-return',
  'variable-method',
  'variable-property',
];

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
    kind: 'type-suppression',
    tools: 'Psalm',
    spellings: PSALM_IGNORES.map((name) => `/** @psalm-ignore-${name} */`),
    directive: '@psalm-ignore',
    pattern: tag(String.raw`@psalm-ignore-(?<rules>${PSALM_IGNORES.join('|')})\b`),
    reach: wholeSubject,
  },
  {
    kind: 'lint-suppression',
    tools: 'PHP_CodeSniffer',
    spellings: ['// phpcs:ignore', '// @codingStandardsIgnoreLine'],
    directive: 'phpcs:ignore',
    pattern: phpcs(`ignore${SNIFFS}`, 'IgnoreLine'),
    reach: REACH.line,
  },
  {
    kind: 'lint-suppression',
    tools: 'PHP_CodeSniffer',
    spellings: ['// phpcs:disable', '// @codingStandardsIgnoreStart'],
    directive: 'phpcs:disable',
    pattern: phpcs(`disable${SNIFFS}`, 'IgnoreStart'),
    reach: until(/phpcs:enable|@codingStandardsIgnoreEnd/i),
  },
  {
    kind: 'lint-suppression',
    tools: 'PHP_CodeSniffer',
    spellings: ['// phpcs:ignoreFile', '// @codingStandardsIgnoreFile'],
    directive: 'phpcs:ignoreFile',
    pattern: phpcs('ignoreFile', 'IgnoreFile'),
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'PHP_CodeSniffer',
    spellings: [
      '// phpcs:set Generic.Files.LineLength lineLimit 200',
      '// @codingStandardsChangeSetting Generic.Files.LineLength lineLimit 200',
    ],
    directive: 'phpcs:set',
    pattern: tag(
      String.raw`(?:@?phpcs:set|@codingStandardsChangeSetting) +(?<rules>\w+\.[\w.]+ +\w+)`,
    ),
    // The property is part of the rule, so that disabling its whole sniff is wider.
    rules: (setting) => [setting.replace(/ +/, '.')],
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'PHPMD',
    spellings: ['/** @SuppressWarnings(PHPMD) */'],
    directive: '@SuppressWarnings',
    pattern: new RegExp(
      String.raw`@SuppressWarnings\s*\([ "']*(?:(?:PH)?PMD\b\.?)?${NAMES}?`,
      'gi',
    ),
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

/** The older spelling works anywhere in a comment. */
function phpcs(directive: string, older: string): RegExp {
  return new RegExp(`${tag(`@?phpcs:${directive}`).source}|@codingStandards${older}`, 'gi');
}

/** A directive that starts a comment, or one of its lines. */
function tag(source: string): RegExp {
  return new RegExp(String.raw`(?:^|\n)[ \t/*#]*${source}`, 'gi');
}
