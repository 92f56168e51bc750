import type { Adapter } from '@gauntlet/core';
import { clover, cobertura } from '@gauntlet/formats';
import { cognitive } from './cognitive.ts';
import { hatches } from './hatches/index.ts';
import { mutation } from './mutation.ts';
import { testRunner } from './runner.ts';
import { syntax } from './syntax.ts';
import { tests } from './tests.ts';

export const php: Adapter = {
  id: 'php',
  name: 'PHP',
  scorer: 'crap4php',
  dialects: [{ extensions: ['.php'], grammar: import.meta.resolve('#wasm/tree-sitter-php.wasm') }],
  files: {
    manifests: ['composer.json', 'phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'],
    // A name is not enough: a `TwigTest` may be source. Elsewhere, a test's base class tells.
    tests: /(^|\/)([Tt]ests|test)\//,
    leftOut: { template: /\.blade\.php$/ },
  },
  syntax,
  cognitive,
  hatches,
  mutation,
  tests,
  coverage: {
    formats: [clover, cobertura],
    defaultReport: 'coverage.xml',
    setups: [
      {
        when: 'Composer installs PHPUnit, and PHP has PCOV, or Xdebug with XDEBUG_MODE=coverage',
        probe: 'vendor/bin/phpunit --version',
        install: 'composer install',
        sample: { 'vendor/bin/phpunit': '' },
      },
      {
        when: 'the project has no PHPUnit of its own, on Debian or Ubuntu',
        probe: 'phpunit --version && php --ri pcov',
        install: 'sudo apt-get install --yes phpunit php-pcov',
      },
    ],
    command: (read) => `${testRunner(read)} --coverage-clover coverage.xml`,
    missingReportHint:
      'PHPUnit writes no report without PCOV, or Xdebug with XDEBUG_MODE=coverage, or without a source filter in phpunit.xml.',
  },
};
