import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pullRequest, REPORT, RISKY } from './pull-request.ts';
import { readAction, REPOSITORY } from './runner.ts';

const ACTIONS = readdirSync(join(REPOSITORY, '.github/actions'));
const coverage = 'lcov.info';

test.for(ACTIONS)('%s puts no expression into a script', (name) => {
  const scripts = readAction(name).runs.steps.flatMap(({ run }) => run ?? []);
  expect(scripts).toHaveLength(2);
  expect(scripts.join()).not.toContain('${{');
});

test.for([
  ['go', 'one.go', 'package one; func One() int { return 1 }'],
  ['python', 'one.py', 'def one(): return 1'],
  ['rust', 'one.rs', 'fn one() -> u8 { 1 }'],
  ['php', 'one.php', '<?php function one() { return 1; }'],
])('crap-%s scores its own language', async ([language, file = '', code = '']) => {
  const { push, run } = await pullRequest();
  push({ [file]: code });
  const report =
    language === 'php'
      ? `<coverage><project><file name="${file}"><line num="1" type="stmt" count="1"/></file></project></coverage>`
      : `SF:${file}\nDA:1,1\nend_of_record\n`;
  const result = await run(`crap-${language}`, { coverage: 'report' }, { untracked: { report } });
  expect(result).toMatchObject({ code: 0, log: expect.stringContaining(`${file}:1:`) });
});

test('each input reaches the scorer', async () => {
  const { push, run } = await pullRequest();
  push({
    'lib/risky.ts': RISKY,
    'lax.yml': 'metrics: {crap_ceiling: {direction: max, value: 99}}',
  });
  const failed = await run('crap-typescript', { coverage });
  expect(failed).toMatchObject({ code: 1, outputs: { 'exit-code': '1' } });
  expect(failed.summary).toMatch(/FAIL\n\n```text\nlib\/risky.ts:1:risky\t.*FAIL\n\nceiling=30/);
  expect(await run('crap-typescript', { coverage, ceiling: '72' })).toMatchObject({ code: 0 });
  expect(await run('crap-typescript', { coverage, dir: 'nowhere' })).toMatchObject({ code: 2 });

  const inputs = { coverage, thresholds: 'lax.yml', 'changed-ref': 'main', format: 'json' };
  const { outputs } = await run('crap-typescript', inputs);
  expect(JSON.parse(readFileSync(outputs.report ?? '', 'utf8'))).toMatchObject({
    ceiling: 99,
    functions: [{ func: 'risky' }],
  });
});

test('in bash, inputs and file names stay text', async () => {
  const { push, run } = await pullRequest();
  push({ '::warning::```.ts': RISKY });
  const name = '--it\'s "$(echo a)" report';
  const untracked = { [name]: REPORT };
  const result = await run('crap-typescript', { coverage: name }, { untracked, inBash: true });
  expect(result).toMatchObject({ code: 1, commands: [] });
  expect(result.summary).toContain('````text\n::warning::```.ts:1:risky');
});
