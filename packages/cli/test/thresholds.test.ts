import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { expectRefusal, folder } from './harness.ts';

const FILE = '.gauntlet/thresholds.yml';
const TEXT = `# Agreed in March.
metrics:
  crap_ceiling:
    direction: max   # may only fall
    value: 30  # was 40

  bundle_score: { direction: min, value: 80 }
`;

describe('ratchet', () => {
  test.for(['\n', '\r\n'])('changes the number and no other byte, with %j', async (newline) => {
    const text = TEXT.replaceAll('\n', newline);
    const { run, read, path } = folder({ [FILE]: text });
    expect((await run('gauntlet ratchet --metric crap_ceiling --value 12.5')).code).toBe(0);
    expect((await run('gauntlet ratchet --metric bundle_score --value 90')).code).toBe(0);
    expect(read(FILE)).toBe(text.replace('30', '12.5').replace('80', '90'));
    expect(readdirSync(path('.gauntlet'))).toEqual(['thresholds.yml']);
  });

  test.for([
    ['crap_ceiling', 30.01, 1],
    ['bundle_score', 79, 1],
    ['crap_ceiling', 30, 0],
  ])('%s at %d is exit %d, and changes nothing', async ([metric, value, code]) => {
    const { run, read } = folder({ [FILE]: TEXT });
    const result = await run(`gauntlet ratchet --metric ${metric} --value ${value} --format json`);
    expect(result.code).toBe(code);
    expect(JSON.parse(result.stdout)).toMatchObject({ changed: false, pass: code === 0 });
    expect(read(FILE)).toBe(TEXT);
  });

  test.for([
    '  a: { direction: max, value: &n 9 }\n  b: { direction: max, value: *n }\n',
    '  b: { direction: max, value: &n 9 }\n  a: { direction: max, value: *n }\n',
    '  a: &limit { direction: max, value: 9 }\n  b: *limit\n',
  ])('never moves a second metric through an anchor: %j', async (metrics) => {
    const { run, read } = folder({ [FILE]: `metrics:\n${metrics}` });
    expectRefusal(await run('gauntlet ratchet --metric a --value 5'), 'anchor');
    expect(read(FILE)).toBe(`metrics:\n${metrics}`);
  });

  test('two at once lose no update', async () => {
    const { run, read, path } = folder({ [FILE]: TEXT });
    const before = process.cwd();
    await Promise.all(
      ['crap_ceiling --value 20', 'bundle_score --value 90'].map((change) =>
        run(`gauntlet ratchet --metric ${change} --thresholds`, path(FILE)),
      ),
    );
    process.chdir(before);
    expect(read(FILE)).toBe(TEXT.replace('30', '20').replace('80', '90'));
  });
});

describe('verify', () => {
  test.for([
    ['crap_ceiling', 30, 0],
    ['crap_ceiling', 30.001, 1],
    ['bundle_score', 80, 0],
    ['bundle_score', 79.9, 1],
  ])('%s at %d is exit %d', async ([metric, value, code]) => {
    const { run } = folder({ [FILE]: TEXT });
    const result = await run(`gauntlet verify --metric ${metric} --value ${value} --format json`);
    expect(result.code).toBe(code);
    expect(JSON.parse(result.stdout)).toMatchObject({ metric, value, pass: code === 0 });
  });
});

describe.for(['ratchet', 'verify'])('%s refuses', (command) => {
  const line = `gauntlet ${command} --metric crap_ceiling --value 5`;

  test('a missing file', async () => {
    expectRefusal(await folder().run(line), 'gauntlet init');
  });

  test.for([
    ['an unknown metric', TEXT.replace('crap_ceiling', 'crap'), 'no metric named crap_ceiling'],
    ['an unknown key', `${TEXT}extra: 1\n`, 'unknown key extra'],
    ['a wrong type', TEXT.replace('30', '"30"'), 'metrics.crap_ceiling.value'],
    ['an endless limit', TEXT.replace('30', '.inf'), 'metrics.crap_ceiling.value'],
    ['a ceiling turned into a floor', TEXT.replace('max', 'min'), 'points the wrong way'],
    ['a metric given twice', TEXT.replace('bundle_score', 'crap_ceiling'), 'not valid YAML'],
    ['an empty file', '', 'metrics is missing'],
  ])('%s', async ([, text, cause]) => {
    expectRefusal(await folder({ [FILE]: text }).run(line), FILE, cause);
  });
});

test('init --crap-ceiling writes the ceiling, and overwrites only with --force', async () => {
  const { run, read } = folder();
  expect((await run('gauntlet init --crap-ceiling 25')).code).toBe(0);
  expectRefusal(await run('gauntlet init --crap-ceiling 99'), '--force');
  expect(read(FILE)).toContain('value: 25\n');
  expect((await run('gauntlet init --crap-ceiling 99 --force')).code).toBe(0);
  expect((await run('gauntlet verify --metric crap_ceiling --value 99')).code).toBe(0);
});
