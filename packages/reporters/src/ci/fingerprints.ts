import { createHash } from 'node:crypto';
import { groupBy } from '@gauntlet/core';
import type { Note, Rule } from '../notes.ts';

/** One function can have several of these, and only their reasons tell them apart. */
const TOLD_BY_REASON: ReadonlySet<Rule> = new Set(['hatch', 'test', 'loosened']);

/** Each is unique in its report. It holds no line and no score, so it outlasts edits nearby. */
export function withFingerprints(notes: readonly Note[]): (Note & { fingerprint: string })[] {
  const alike = groupBy(notes, ({ rule, file, func, reason }) =>
    JSON.stringify([rule, file, func, TOLD_BY_REASON.has(rule) ? reason : null]),
  );
  return [...alike].flatMap(([identity, group]) =>
    group
      .sort((a, b) => a.line - b.line)
      .map((note, index) => ({
        ...note,
        fingerprint: createHash('sha256').update(`${identity}${index}`).digest('hex').slice(0, 32),
      })),
  );
}
