import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folder, repository, type Files } from '../../../cli/test/harness.ts';
import { REPOSITORY } from '../../src/registry.ts';
import { read } from '../manifest.ts';
import { BAD_CHANGES, bash, freshProject } from './shell.ts';

const TESTS = 'tests/test_shop.py';
const REFUND_TEST =
  '\n\ndef test_refund():\n    import shop\n    assert shop.refund(1, 0, 0) == 100\n';

/** The Python example with the gate on `main`, and a branch `topic` checked out. */
async function gatedProject(files: Files = {}) {
  const bin = scratchFolder();
  symlinkSync(join(REPOSITORY, 'dist/gauntlet.js'), join(bin, 'gauntlet'));
  const project = freshProject('python', `toolchain templates; PATH="${bin}:$PATH"`, {
    '.gitignore': '.coverage\ncoverage.xml\n__pycache__\n',
    ...files,
  });
  await project.exits(0, 'gauntlet init --run');
  project.commit('Add the gate');
  project.git('switch', '--quiet', '--create', 'topic');
  return { ...project, spoil: () => project.write(BAD_CHANGES.python ?? {}) };
}

function addOrigin(project: ReturnType<typeof folder>) {
  const origin = folder();
  origin.git('init', '--quiet', '--bare');
  project.git('remote', 'add', 'origin', origin.root);
  project.git('push', '--quiet', '--set-upstream', 'origin', 'main', 'topic');
  return origin;
}

test('actionlint passes the workflows and the templates, and their use of the actions', async () => {
  const project = repository();
  cpSync(join(REPOSITORY, '.github'), project.path('.github'), { recursive: true });
  // As local actions, their inputs are checked too.
  const local = (text: string) =>
    text.replace(/GAUNTLET_OWNER\/GAUNTLET_NAME(\/\S+)@GAUNTLET_COMMIT/g, '.$1');
  for (const name of readdirSync(join(REPOSITORY, 'templates/github'))) {
    const template = read(`templates/github/${name}`);
    project.write({
      [`.github/workflows/remote-${name}`]: template,
      [`.github/workflows/local-${name}`]: local(template),
    });
  }
  const steps = readdirSync(project.path('.github/actions')).map((name) => ({
    uses: `./.github/actions/${name}`,
  }));
  const useAll = (more = {}) => {
    const job = { 'runs-on': 'ubuntu-latest', steps: steps.map((step) => ({ ...step, ...more })) };
    project.write({ '.github/workflows/all.yml': JSON.stringify({ on: 'push', jobs: { job } }) });
    return bash(project.root, 'actionlint', 'toolchain actionlint');
  };
  expect(await useAll()).toEqual({ code: 0, output: '' });
  expect((await useAll({ with: { typo: 1 } })).output).toContain('input "typo" is not defined');
});

test('the actions and the GitLab pipeline fit their schemas', async () => {
  const script = `check-jsonschema --builtin-schema vendor.github-actions .github/actions/*/action.yml
    check-jsonschema --builtin-schema vendor.gitlab-ci templates/gitlab/*.yml`;
  expect(await bash(REPOSITORY, script, 'toolchain templates')).toMatchObject({ code: 0 });
});

test("the GitLab job takes only the label that names the merge request's commit", async () => {
  const project = await gatedProject();
  const thresholds = '.gauntlet/thresholds.yml';
  project.write({ [thresholds]: project.read(thresholds).replace('30', '40') });
  const { script, artifacts } = parse(read('templates/gitlab/gauntlet.yml')).gauntlet;
  const job = (commit: string) =>
    `CI_COMMIT_SHA=${commit} CI_MERGE_REQUEST_LABELS=docs,gauntlet-approved-0123456789ab\n${script.join('\n')}`;
  await project.exits(1, job('ffffffffffffffff'));
  expect(JSON.parse(project.read(artifacts.reports.codequality))).toHaveLength(1);
  await project.exits(0, job('0123456789abcdef'));
});

test('the tightening workflow pushes an improvement, and nothing when there is none', async () => {
  const project = await gatedProject();
  const origin = addOrigin(project);
  project.git('switch', '--quiet', 'main');
  const { run } = parse(read('templates/github/tighten.yml')).jobs.tighten.steps.at(-1);
  const newest = () => origin.git('log', '-1', '--format=%s', 'main');
  await project.exits(0, run);
  expect(newest()).toBe('Add the gate');
  project.write({ [TESTS]: project.read(TESTS) + REFUND_TEST });
  project.commit();
  await project.exits(0, run);
  expect(newest()).toBe('Tighten the baseline');
});

test('make runs the targets', async () => {
  const project = await gatedProject({ Makefile: read('templates/gauntlet.mk') });
  await project.exits(0, 'make gauntlet-check gauntlet-hatches gauntlet-scan gauntlet-baseline');
  project.spoil();
  expect(await project.exits(2, 'make gauntlet-check')).toMatch(/risky[^]*Error 1/);
});

test('pytest runs the plugin', async () => {
  const project = await gatedProject({
    'tests/pytest_gauntlet.py': read('templates/pytest/pytest_gauntlet.py'),
    'tests/conftest.py': 'pytest_plugins = ["pytest_gauntlet"]\n',
  });
  const pytest = 'python -m pytest --cov=. --cov-branch --gauntlet';
  expect(await project.exits(0, pytest)).toMatch(/= gauntlet =[^]*PASS/);
  expect(await project.exits(4, 'python -m pytest --gauntlet')).toContain('needs pytest-cov');

  project.spoil();
  await project.exits(0, 'python -m pytest');
  expect(await project.exits(1, pytest)).toMatch(/1 passed[^]*= gauntlet =[^]*risky/);
  project.write({ '.gauntlet/baseline.jsonl': 'damaged' });
  expect(await project.exits(3, pytest)).toContain('baseline.jsonl');
  project.write({ [TESTS]: 'def test_fails():\n    assert 1 == 2\n' });
  expect(await project.exits(1, pytest)).toContain('Not run');
});

test('pre-commit installs the hooks from this repository, and git runs them', async () => {
  const { output: commit } = await bash(REPOSITORY, 'git rev-parse HEAD');
  const config = read('templates/pre-commit-config.yaml')
    .replaceAll('GAUNTLET_CLONE_URL', REPOSITORY)
    .replaceAll('GAUNTLET_COMMIT', commit.trim());
  const project = await gatedProject({ '.pre-commit-config.yaml': config });
  addOrigin(project);
  // Here the only gauntlet is the one that pre-commit installs.
  const prelude = `toolchain templates; export PRE_COMMIT_HOME="${scratchFolder()}"`;
  const shell = (script: string) => bash(project.root, script, prelude);
  const saying = (code: number, text: RegExp) => ({ code, output: expect.stringMatching(text) });

  project.write({ 'shop.py': `import os  # noqa\n${project.read('shop.py')}` });
  expect(await shell('pre-commit install; git commit -am Hatch')).toEqual(
    saying(1, /Failed[^]*noqa/),
  );
  project.git('restore', 'shop.py');
  project.spoil();
  expect(await shell('git add .; git commit -m Risky')).toEqual(saying(0, /hatches.*Passed/));
  expect(await shell('git push')).toEqual(saying(1, /whole gate.*Failed[^]*risky/));
});
