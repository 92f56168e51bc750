import { hash } from 'node:crypto';
import { field, type HatchKind, type SyntaxNode } from '@gauntlet/core';
import type { Draft } from '../outline.ts';
import { withoutComments } from './comments.ts';
import { bodyOf, type Span } from './subjects.ts';

const HASH_LENGTH = 10;

/** Leaves out the name of a function or test, so that a hatch is known again after a rename. */
export function appliedSpan(
  kind: HatchKind,
  subject: SyntaxNode,
  owner: Draft | undefined,
  title: SyntaxNode | undefined,
): Span {
  const { startIndex: start, endIndex: end } = subject;
  if (title && title.startIndex >= start) return [title.endIndex, end];
  const body = bodyOf(subject);
  const name = body && kind !== 'any' ? field(subject, 'name') : null;
  if (name) return [name.endIndex, end];
  // Calls that skip look alike. What they keep from running tells them apart.
  if (kind === 'skip' && owner) return [start, Math.max(end, owner.end)];
  return [start, body?.startIndex ?? end];
}

/**
 * Hashes the letters and digits of a span's code. Formatters do more than lay out: they add a `|`
 * before a union, join strings, respell their prefixes, and change the case of numbers.
 */
export function contextHasher(text: string, comments: readonly number[]): (span: Span) => string {
  const known = new Map<string, string>();
  return (span) => {
    const digest = known.get(span.join()) ?? hashOf(withoutComments(text, comments, span));
    known.set(span.join(), digest);
    return digest;
  };
}

function hashOf(code: string): string {
  const letters = code.replace(/\b[bfru]{1,2}(?=["'])|[^\w\x80-\uffff]+/gi, '').toLowerCase();
  return hash('sha256', letters, 'base64url').slice(0, HASH_LENGTH);
}
