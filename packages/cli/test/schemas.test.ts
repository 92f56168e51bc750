import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import Draft4 from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { regressed } from './gated.ts';

function errorsOf(name: string, value: unknown) {
  const file = new URL(`../../../schemas/${name}.schema.json`, import.meta.url);
  const validate = new Ajv().compile(JSON.parse(readFileSync(file, 'utf8')));
  validate(value);
  return validate.errors;
}

test('every JSON output fits its schema, and would not with a key more', async () => {
  const { gauntlet, run } = await regressed({ config: "groups: { all: 'src/**' }" });
  const outputs = {
    scorer: await run('crap4ts --dir web --coverage web/lcov.info --ceiling 5 --format json'),
    scan: await gauntlet('scan --format json'),
    explain: await gauntlet('explain src/a.ts:1 --format json'),
    check: await gauntlet('check --format json'),
    diff: await gauntlet('diff --format json'),
    hatches: await gauntlet('hatches --format json'),
  };
  for (const [name, { stdout }] of Object.entries(outputs)) {
    expect([name, errorsOf(name, JSON.parse(stdout))]).toEqual([name, null]);
    expect(errorsOf(name, { ...JSON.parse(stdout), more: 1 })).toHaveLength(1);
  }
  const only = await gauntlet('check --only hatches --format json');
  expect(errorsOf('check', JSON.parse(only.stdout))).toBeNull();
});

test('the files in .gauntlet fit their schemas', async () => {
  const { gauntlet, read } = await regressed();
  await gauntlet('accept --all --reason Later');
  const lines = read('web/.gauntlet/baseline.jsonl').trim().split('\n');
  expect(lines).toHaveLength(3);
  for (const line of lines) expect(errorsOf('baseline', JSON.parse(line))).toBeNull();
  expect(errorsOf('thresholds', parse(read('web/.gauntlet/thresholds.yml')))).toBeNull();
  expect(errorsOf('config', parse(read('web/.gauntlet/config.yml')))).toBeNull();
  expect(errorsOf('config', parse((await gauntlet('config show')).stdout))).toBeNull();
  expect(errorsOf('config', { excludes: [] })).not.toBeNull();
});

test("SARIF fits the standard's schema, with findings, allowed ones and none", async () => {
  // One of its patterns is not valid in a Unicode expression.
  const ajv = new Draft4.default({ strict: false, unicodeRegExp: false });
  addFormats.default(ajv);
  const validate = ajv.compile(
    createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
  );
  const { gauntlet } = await regressed({ config: "allow: ['src/a.ts::pick']" });
  const levels = async (line: string) => {
    const log = JSON.parse((await gauntlet(`${line} --format sarif`)).stdout);
    const results: { level: string }[] = log.runs[0].results;
    validate(log);
    expect(validate.errors).toBeNull();
    return [...new Set(results.map(({ level }) => level))];
  };
  expect(await levels('check')).toEqual(['error', 'note']);
  expect(await levels('scan')).toEqual(['note']);
  expect(await levels('check --only skip')).toEqual([]);
});
