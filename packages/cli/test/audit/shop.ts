import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { auditSchema, type AuditReport } from '@gauntlet/core';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { vi } from 'vitest';
import { folder, type Files, type Result } from '../harness.ts';

// A project whose tests are a shell script that reads the source, so that a run takes no time.

export const FEE = `export function fee(weight, far) {
  if (weight > 10 && far) {
    return weight * 3;
  }
  return 1;
}
`;

export const TAX = 'export function tax(price) {\n  return price / 5;\n}\n';

/** The last return of `fee` never runs. */
export const LCOV =
  'SF:src/fee.js\nDA:2,1\nDA:3,1\nDA:5,0\nend_of_record\nSF:src/tax.js\nDA:2,1\nend_of_record\n';

/** It fails on a canary, as loading the file would. */
export const LOADS = '! grep -rq canary src/';

/** It notices every mutant of the condition in `fee`, and no other. */
export const TESTS = `${LOADS} && grep -qF 'weight > 10 && far' src/fee.js`;

export function shopFiles(tests = TESTS): Files {
  return {
    'package.json': '{}',
    'src/fee.js': FEE,
    'src/tax.js': TAX,
    'lcov.info': LCOV,
    'tests.sh': tests,
  };
}

export function shop(tests = TESTS, more: Files = {}) {
  const created = folder({ ...shopFiles(tests), ...more });
  const temporary = scratchFolder();
  vi.stubEnv('TMPDIR', temporary);
  const audit = (flags = '') =>
    created.run(`gauntlet audit ${flags}`.trim(), '--test-command', '. ./tests.sh');
  const report = async (flags = '') => reportOf(await audit(`--format json ${flags}`));
  return { ...created, temporary, audit, report };
}

/** A result's JSON, which must fit the published schema. */
export function reportOf({ code, stdout, stderr }: Result): AuditReport {
  if (code !== 0) throw new Error(stderr);
  const checked = auditSchema['~standard'].validate(JSON.parse(stdout));
  if (!('value' in checked) || checked.issues) throw new Error(JSON.stringify(checked));
  return checked.value;
}

/** Every entry under a folder, with the time that it last changed. It follows no link. */
export function snapshot(root: string): string[] {
  return readdirSync(root, { withFileTypes: true }).flatMap((entry) => {
    const path = join(root, entry.name);
    return [`${path} ${lstatSync(path).ctimeMs}`, ...(entry.isDirectory() ? snapshot(path) : [])];
  });
}
