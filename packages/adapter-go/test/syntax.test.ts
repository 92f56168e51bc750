import { factsOf, testSyntaxFixtures } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { go } from '../src/index.ts';

testSyntaxFixtures(go, `${import.meta.dirname}/fixtures/syntax`);

test.each([
  ['//go:build linux\n\npackage p', true],
  ['/* Licence. */\n\n// +build linux\n\npackage p', true],
  ['// See go:build linux\npackage p', false],
  ['package p\n\n//go:build linux', false],
])('%j is a build constraint: %s', async (header, isConditional) => {
  const { units } = await factsOf(go, 'a.go', `${header}\n\nfunc f() {}\n`);
  expect(units[1]?.isConditional).toBe(isConditional);
});

test.each([
  ['os/file_windows.go', true],
  ['file_linux_arm64.go', true],
  ['os/windows.go', false],
  ['file_unix.go', false],
])('%s is built only on some platforms: %s', (path, isConditional) => {
  expect(go.files.conditional?.test(path)).toBe(isConditional);
});
