import { factsOf } from '@gauntlet/adapter-kit';
import {
  compareWithBaseline,
  subjectOf,
  formatEntry,
  measureFile,
  parseConfig,
  sourceText,
  type Subject,
} from '@gauntlet/core';
import { adapters } from '../../../src/adapters.ts';

/** Source by path, and the share of each function that is tested, by its name or its line. */
export interface Version {
  files: Record<string, string>;
  tested?: Record<string, number>;
}

/** What the baseline alone makes of a change, which is the most that can be asked of identity. */
export async function findings(before: Version, after: Version): Promise<string[]> {
  // A baseline keeps no source order.
  const entries = (await subjectsOf(before)).sort((a, b) =>
    formatEntry(a) < formatEntry(b) ? -1 : 1,
  );
  const limits = {
    config: parseConfig('', 'config.yml'),
    ceiling: undefined,
    isCeilingLowered: false,
  };
  const { comparisons } = compareWithBaseline(entries, await subjectsOf(after), limits, undefined);
  return comparisons.flatMap(({ subject, breachesAt }) =>
    breachesAt(subject).map(({ kind }) => `${kind} ${shortName(subject.name)}`),
  );
}

export async function subjectsOf({ files, tested = {} }: Version): Promise<Subject[]> {
  const subjects: Subject[] = [];
  for (const [file, text] of Object.entries(files)) {
    const adapter = adapters.find(({ dialects }) =>
      dialects.some(({ extensions }) => extensions.some((ending) => file.endsWith(ending))),
    );
    if (!adapter || adapter.files.tests.test(file)) continue;
    const functions = measureFile({
      file,
      language: adapter.id,
      facts: await factsOf(adapter, file, text),
      source: sourceText(text),
      probes: undefined,
      reportKind: { measure: 'statements', hasBranches: false },
      isConditional: false,
      statementLinesOnly: false,
    });
    for (const measured of functions) {
      const standing = { file, isAllowed: false, isInScope: true, trustsMissing: false };
      const entry = subjectOf(measured, standing);
      const total = entry.statements.total || 1;
      const share = tested[measured.line] ?? tested[shortName(entry.name)] ?? 0;
      const statements = { covered: Math.round(share * total), total };
      subjects.push({
        ...entry,
        statements,
        status: 'measured',
        measure: 'statements',
      });
    }
  }
  return subjects;
}

function shortName(name: string): string {
  return name.replace(/.*[.:]|^_/, '').toLowerCase();
}
