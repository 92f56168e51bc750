import type { SyntaxNode } from '@gauntlet/core';

const SYSTEMS =
  'aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 windows zos';
const ARCHITECTURES =
  '386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x sparc64 wasm';

export const PLATFORM_FILE = new RegExp(
  `_(${`${SYSTEMS} ${ARCHITECTURES}`.replaceAll(' ', '|')})\\.go$`,
);

/** A constraint counts only above the package clause. */
export function hasBuildConstraint(root: SyntaxNode): boolean {
  for (let node = root.firstChild; node?.type === 'comment'; node = node.nextSibling) {
    if (/^\/\/(go:build| \+build)\s/.test(node.text)) return true;
  }
  return false;
}
