import { rmSync } from 'node:fs';
import { Readable } from 'node:stream';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { capped } from '../src/hook/protocol.ts';
import { folder, repository, runIn } from './harness.ts';
import { ALL, lcov, NONE, source } from './samples.ts';

const ANY = 'export const loose: any = 1;\n';

beforeEach(() => {
  vi.stubEnv('GAUNTLET_CACHE_DIR', scratchFolder());
  vi.stubEnv('CLAUDE_PROJECT_DIR', undefined);
});

function branchy(name: string, complexity: number) {
  const branches = Array.from({ length: complexity - 1 }, (_, n) => `if (a === ${n}) return ${n};`);
  return `export function ${name}(a) {\n${branches.join('\n')}\n}\n`;
}

function feed(cwd: string, input: string) {
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input]) as never);
  return runIn(cwd, ['gauntlet', 'hook']);
}

/** An agent's session in a folder. Each event gives the hook's reply, or undefined for silence. */
function agentIn(cwd: string, session = 'one') {
  const send = async (name: string, more = {}) => {
    const event = { session_id: session, cwd, hook_event_name: name, ...more };
    const { code, stdout, stderr } = await feed(cwd, JSON.stringify(event));
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    return stdout === '' ? undefined : JSON.parse(stdout);
  };
  const advice = async (input: object) =>
    (await send('PostToolUse', { tool_input: input }))?.hookSpecificOutput.additionalContext;
  return {
    send,
    prompt: () => send('UserPromptSubmit'),
    stop: (again = false) => send('Stop', { stop_hook_active: again }),
    edit: (file: string) => advice({ file_path: `${cwd}/${file}` }),
    patch: (...lines: string[]) =>
      advice({ command: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') }),
  };
}

async function gated(files = {}) {
  const project = repository({
    'package.json': '{}',
    '.gitignore': 'lcov.info\nignored.ts\n',
    'src/a.ts': source(),
    ...files,
  });
  const measure = (hits: number[]) => project.write({ 'lcov.info': lcov({ 'src/a.ts': hits }) });
  measure(ALL);
  expect(await project.run('gauntlet init --crap-ceiling 5 --coverage lcov.info')).toMatchObject({
    code: 0,
  });
  project.commit();
  return { ...project, ...agentIn(project.root), measure };
}

describe('after an edit', () => {
  test('names a new hatch in the edited file alone, and once', async () => {
    const { write, edit, root } = await gated();
    write({ 'src/a.ts': source() + ANY, 'src/b.ts': ANY });
    const advice = await edit('src/a.ts');
    expect(advice).toMatch(/^src\/a\.ts:7: a new any hatch/m);
    expect(advice).not.toMatch('b.ts');
    write({ 'src/a.ts': ANY + source() });
    expect(await edit('src/a.ts')).toBeUndefined();
    expect(await agentIn(root, 'two').edit('src/a.ts')).toMatch('src/a.ts:1');
  });

  test('reads each file of a patch, and tells what was made or grew over the limit', async () => {
    const { write, patch } = await gated({ 'src/old.ts': branchy('old', 7) });
    write({
      'src/old.ts': branchy('old', 8),
      'src/new one.py': `def f(a):\n  return ${'a and '.repeat(5)}a\n`,
    });
    const advice = await patch(
      '*** Update File: src/old.ts',
      '*** Add File: src/new one.py',
      '*** Delete File: src/gone.ts',
    );
    expect(advice).toMatch('src/old.ts:1 old: complexity grew from 7 to 8, over the limit of 5');
    expect(advice).toMatch('src/new one.py:1 f: a new function has complexity 6');
  });

  test('is silent on what was there before, even when it has moved', async () => {
    const old = branchy('old', 7).replace('(a)', '(a: any)');
    const { write, edit, patch, path } = await gated({ 'src/old.ts': old });
    write({ 'src/old.ts': `// A note.\n${old}` });
    expect(await edit('src/old.ts')).toBeUndefined();
    rmSync(path('src/old.ts'));
    write({ 'src/moved.ts': old });
    expect(await patch('*** Update File: src/old.ts', '*** Move to: src/moved.ts')).toBeUndefined();
  });

  test('names the copy of a hatch that an untouched file has on record', async () => {
    const { write, edit } = await gated({ 'src/old.ts': ANY });
    write({ 'src/copy.ts': ANY });
    expect(await edit('src/copy.ts')).toContain('src/copy.ts:1');
  });

  test('is silent on files that are fine, half-written or no business of the gate', async () => {
    const { write, edit } = await gated();
    const files = {
      'src/fine.ts': branchy('fine', 5),
      'src/half.ts': `${ANY}export function half(a) { if (`,
      'src/a.test.ts': branchy('helper', 9),
      'ignored.ts': ANY,
      'notes.md': ANY,
    };
    write(files);
    for (const file of [...Object.keys(files), 'gone.ts', '../outside.ts']) {
      expect(await edit(file), file).toBeUndefined();
    }
    write({ 'src/b.ts': ANY, '.gauntlet/config.yml': 'exclude: [' });
    expect(await edit('src/b.ts')).toBeUndefined();
    write({ '.gauntlet/config.yml': 'allow: [b.ts]' });
    expect(await edit('src/b.ts')).toBeUndefined();
  });
});

describe('on stop', () => {
  test('blocks on stale coverage, then on findings, until the gate passes', async () => {
    const { prompt, stop, write, measure, commit, date } = await gated();
    expect(await prompt()).toBeUndefined();
    write({ 'src/a.ts': source('renamed') });
    date('lcov.info', new Date(Date.now() - 5000));
    const stale = await stop();
    expect(stale).toEqual({ decision: 'block', reason: expect.stringContaining('is stale') });
    expect(stale.reason).toMatch('`gauntlet check --run --format agent`');
    commit();
    measure(NONE);
    expect((await stop(true)).reason).toMatch(/^src\/a\.ts:1 renamed: .*Fix: cover/m);
    measure(ALL);
    expect(await stop(true)).toBeUndefined();
  });

  test('lets go after three blocks, whatever the agent says, and tells the user', async () => {
    const { prompt, stop, write, git } = await gated();
    const replies = [];
    for (const attempt of [1, 2, 3, 4]) {
      await prompt();
      write({ 'src/a.ts': `${source()}${ANY}${'\n'.repeat(attempt)}` });
      replies.push(await stop());
    }
    expect(replies.map(({ decision }) => decision)).toEqual(['block', 'block', 'block', undefined]);
    expect(replies[3].systemMessage).toMatch('still fails');
    expect(git('status', '--short')).toBe('M src/a.ts');

    await prompt();
    expect(await stop()).toBeUndefined();
    await prompt();
    write({ 'src/b.ts': ANY });
    expect(await stop()).toMatchObject({ decision: 'block' });
  });

  test.for(['package.json/cache', 'cache'])('blocks once where %s keeps no count', async (home) => {
    const { stop, write, path } = await gated();
    vi.stubEnv(
      'GAUNTLET_CACHE_DIR',
      home === 'cache' ? path(home) : folder({ 'package.json': '' }).path(home),
    );
    write({ 'src/b.ts': ANY });
    expect(await stop()).toMatchObject({ decision: 'block' });
    expect(await stop(true)).not.toHaveProperty('decision');
  });

  test("does not block a turn that changed no code, on the user's own failures", async () => {
    const { prompt, stop, write, root, measure, commit } = await gated();
    measure(NONE);
    expect(await agentIn(root, 'no prompt was seen').stop()).toBeUndefined();
    write({ 'src/b.ts': ANY });
    await prompt();
    write({ 'README.md': 'Words.' });
    commit();
    expect(await stop()).toBeUndefined();
  });

  test('reports once what needs a person, and does not block', async () => {
    const { prompt, stop, write, read, measure } = await gated();
    await prompt();
    const thresholds = read('.gauntlet/thresholds.yml').replace(/\b5\b/, '50');
    write({ '.gauntlet/thresholds.yml': thresholds });
    expect(await stop()).toEqual({ systemMessage: expect.stringContaining('thresholds.yml') });
    await prompt();
    write({ 'src/a.ts': source('renamed') });
    measure(ALL);
    expect(await stop()).toBeUndefined();
  });

  test('blocks the turn that broke the config, and no other', async () => {
    const { prompt, stop, write, root } = await gated();
    await prompt();
    write({ '.gauntlet/config.yml': 'nonsense: 1' });
    expect((await stop()).reason).toMatch('unknown key nonsense');
    const later = agentIn(root, 'two');
    await later.prompt();
    expect(await later.stop()).toBeUndefined();
  });

  test("judges the project that was opened, with paths from the agent's folder", async () => {
    const { write, measure, root, path } = await gated();
    vi.stubEnv('CLAUDE_PROJECT_DIR', root);
    write({ 'src/a.ts': source() + ANY, 'docs/a.md': '' });
    measure(ALL);
    const { reason } = await agentIn(path('docs')).stop();
    expect(reason).toMatch(`\`cd ${root} && gauntlet check`);
    expect(reason).toMatch(/^\.\.\/src\/a\.ts:7/m);
  });
});

test('without a gate, every event is passed over', async () => {
  const { edit, prompt, stop, send } = agentIn(folder({ 'a.ts': ANY }).root);
  const replies = [await prompt(), await edit('a.ts'), await stop(), await send('Other')];
  expect(replies.filter(Boolean)).toEqual([]);
});

test.for(['', '{', 'null', '[]', '{}', '{"hook_event_name":1}'])(
  'the input %j is exit 1, which blocks nothing',
  async (input) => {
    expect(await feed(folder().root, input)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('cannot read its input'),
    });
  },
);

test('a reply is cut between lines to 10,000 characters', () => {
  const text = capped(['first', ...Array.from({ length: 60 }, () => `${'x'.repeat(299)}.`)]);
  expect(text).toMatch(/^first\n[^]*\.\n\(and more\)$/);
  expect(text.length).toBeLessThanOrEqual(10_000);
  expect(capped(['x'.repeat(20_000)])).toHaveLength(10_000);
});
