import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { byPosition, statementCoverage, type Adapter, type MeasuredFunction } from '@gauntlet/core';
import { scoreLanguage } from '@gauntlet/engine';
import { expect, test } from 'vitest';
import { copyOutsideGit } from './scratch.ts';
import { asWanted, wantsIn, type Row } from './wants.ts';

/**
 * One test for each set of recorded reports of a small project. `want` comments give `coverage`,
 * `branches` and `status`. Where one set differs, a key such as `coverage-lcov` gives its figure.
 */
export function testCoverageFixture(
  adapter: Adapter,
  project: string,
  reportSets: Readonly<Record<string, readonly string[]>>,
): void {
  test.each(Object.entries(reportSets))('%s', async (label, reports) => {
    const { folder: dir, files } = copyOutsideGit(project);
    const coverage = reports.map((report) => join(dir, report));
    const { functions } = await scoreLanguage({ adapter, dir, coverage });
    const extensions = adapter.dialects.flatMap((dialect) => dialect.extensions);
    const wanted = files
      .filter((file) => extensions.some((extension) => file.endsWith(extension)))
      .flatMap((file) => wantsIn(file, readFileSync(join(dir, file), 'utf8')))
      .map((want) => forLabel(want, label));
    expect(asWanted(functions.toSorted(byPosition).map(describe), wanted)).toEqual(wanted);
  });
}

function forLabel(want: Row, label: string): Row {
  const shared = Object.entries(want).filter(([key]) => !key.includes('-'));
  const own = Object.entries(want).flatMap(([key, value]) => {
    const [name = '', ...labels] = key.split('-');
    return labels.includes(label) ? [[name, value] as const] : [];
  });
  return Object.fromEntries([...shared, ...own]);
}

function describe(measured: MeasuredFunction): Row {
  const taken = measured.coveredBranches.length;
  return {
    at: `${measured.file}:${measured.line}`,
    name: measured.name,
    cc: String(measured.complexity),
    coverage: String(Number(statementCoverage(measured).toFixed(1))),
    branches: `${taken}/${taken + measured.uncoveredBranches.length}`,
    status: measured.status,
  };
}
