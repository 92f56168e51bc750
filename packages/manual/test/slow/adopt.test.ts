// Every command that these tests give to the shell is read from adapters.yml.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { REPOSITORY } from '../../src/registry.ts';
import { manifest } from '../manifest.ts';
import { BAD_CHANGES, bash, freshProject } from './shell.ts';

const prefix = mkdtempSync(join(tmpdir(), 'gauntlet-'));

/** What a developer has before adopting the gate. Python and Node get their coverage tools later. */
const MACHINES: Record<string, { prelude: string; setup?: number; ignored?: string }> = {
  go: { prelude: 'toolchain go' },
  python: {
    prelude: `[ -d "${prefix}/venv" ] || python3 -m venv "${prefix}/venv"; . "${prefix}/venv/bin/activate"`,
    ignored: '.coverage\n__pycache__',
  },
  rust: { prelude: 'toolchain rust', ignored: 'target' },
  typescript: { prelude: '', ignored: 'node_modules' },
  php: { prelude: 'toolchain php', setup: 1, ignored: '.phpunit.result.cache' },
};

/** The example has the coverage provider already, which would leave nothing to install. */
const WITHOUT_PROVIDER = JSON.stringify({
  type: 'module',
  devDependencies: { vite: '7.3.8', vitest: '4.1.12' },
});

beforeAll(async () => {
  const prelude = `export GAUNTLET_REPO="${REPOSITORY}" npm_config_prefix="${prefix}" TMPDIR="${prefix}"`;
  const { code, output } = await bash(prefix, manifest.install, prelude);
  expect(code, output).toBe(0);
});

afterAll(() => rmSync(prefix, { recursive: true }));

test.for(Object.entries(manifest.languages))(
  'a fresh %s project gets a gate that fails a bad change',
  async ([id, language]) => {
    const { prelude, setup = 0, ignored = '' } = MACHINES[id] ?? expect.unreachable();
    const { probe, install, coverage_command } = language.setups[setup] ?? expect.unreachable();
    const project = freshProject(id, `${prelude}\nPATH="${prefix}/bin:$PATH"`, {
      '.gitignore': `${language.default_report}\n${ignored}\n`,
      ...(id === 'typescript' && { 'package.json': WITHOUT_PROVIDER }),
    });
    const detected = language.detect.map((glob) => basename(glob));
    expect(readdirSync(project.root).some((name) => detected.includes(name))).toBe(true);

    if ((await project.shell(probe)).code !== 0) await project.exits(0, install);
    await project.exits(0, probe);
    await project.exits(0, coverage_command);
    expect(await project.exits(0, manifest.gate.init)).toContain(language.default_report);
    project.commit('Add the gate');
    await project.exits(0, manifest.gate.check);
    await project.exits(0, language.score_command);

    project.git('switch', '--quiet', '--create', 'topic');
    project.write(BAD_CHANGES[id] ?? {});
    await project.exits(2, manifest.gate.check);
    await project.exits(0, coverage_command);
    expect(await project.exits(1, manifest.gate.check)).toContain('risky');
    expect(await project.exits(1, language.score_command)).toMatch(/risky\t.*FAIL/);
  },
);
