import type { ProjectFiles } from '@gauntlet/core';

const INSTALLED = ['vendor/bin/pest', 'vendor/bin/phpunit'];

export function testRunner(read: ProjectFiles): string {
  return INSTALLED.find((bin) => read(bin) !== undefined) ?? 'phpunit';
}
