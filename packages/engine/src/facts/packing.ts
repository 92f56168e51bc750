import type { Analysis, TestFacts } from '@gauntlet/core';

/** JSON holds none. */
const SEPARATOR = '\t';

/** An analysis as one line, for other threads and for the cache. */
export function packAnalysis(analysis: Analysis): string {
  if (analysis.status !== 'parsed' || !analysis.facts.tests) return JSON.stringify(analysis);
  const { tests, ...facts } = analysis.facts;
  return JSON.stringify({ ...analysis, facts }) + SEPARATOR + JSON.stringify(tests);
}

/** Tests are often most of the facts, and matter only when one changed. So they wait until used. */
export function unpackAnalysis(line: string): Analysis {
  const [json = '', testsJson] = line.split(SEPARATOR);
  const analysis = JSON.parse(json) as Analysis;
  if (analysis.status === 'parsed' && testsJson !== undefined) {
    let tests: TestFacts | undefined;
    const get = (): TestFacts => (tests ??= JSON.parse(testsJson) as TestFacts);
    Object.defineProperty(analysis.facts, 'tests', { enumerable: true, get });
  }
  return analysis;
}
