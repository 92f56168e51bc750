// As much of GitHub's runner as the actions use. It runs the steps that it reads from action.yml.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { parse } from 'yaml';
import { perform } from '../src/perform.js';
import { TOKEN } from './comments-api.ts';

export const REPOSITORY = resolve(import.meta.dirname, '../../..');

export type Strings = Record<string, string>;

interface Step {
  id?: string;
  if?: string;
  run?: string;
  uses?: string;
  env?: Strings;
  with?: Strings;
}

interface Action {
  inputs: Record<string, { default?: string }>;
  outputs: Record<string, { value: string }>;
  runs: { steps: Step[] };
}

export interface Run {
  workspace: string;
  event: object;
  env?: Strings;
  inputs?: Strings;
  /** Runs the steps in bash. Otherwise their program runs in this process, which gives coverage. */
  inBash?: boolean;
  /** The action's checkout. Without one, this repository's bundle is found in the cache. */
  checkout?: string;
}

export function readAction(name: string): Action {
  return parse(readFileSync(join(REPOSITORY, '.github/actions', name, 'action.yml'), 'utf8'));
}

/** A runner, whose cache lasts from one job to the next. */
export function runner() {
  const [temp, store] = [scratchFolder(), scratchFolder()];
  const saved: string[] = [];

  function useCache(uses: string, { path = '', key = '', ...more }: Strings, run: Run): Strings {
    if (uses.startsWith('actions/cache/save@')) {
      rmSync(join(store, key), { recursive: true, force: true });
      cpSync(path, join(store, key), { recursive: true });
      saved.unshift(key);
      return {};
    }
    if (!uses.startsWith('actions/cache/restore@')) throw new Error(`Cannot use ${uses}.`);
    if (!run.checkout) {
      mkdirSync(path);
      symlinkSync(join(REPOSITORY, 'dist'), join(path, 'dist'));
      writeFileSync(join(path, 'package.json'), '{}');
      return {};
    }
    const found = saved.find((each) => each.startsWith(more['restore-keys'] ?? key));
    if (found) cpSync(join(store, found), path, { recursive: true });
    return { 'cache-hit': String(found === key) };
  }

  async function runAction(name: string, run: Run) {
    rmSync(temp, { recursive: true });
    mkdirSync(temp);
    const file = (path: string, content = '') => {
      writeFileSync(join(temp, path), content);
      return join(temp, path);
    };
    const action = readAction(name);
    const context = contextOf(action, run.inputs ?? {});
    const env = {
      ...process.env,
      GITHUB_ACTION_PATH: join(run.checkout ?? REPOSITORY, '.github/actions', name),
      GITHUB_EVENT_PATH: file('event.json', JSON.stringify(run.event)),
      GITHUB_REPOSITORY: 'owner/name',
      GITHUB_STEP_SUMMARY: file('summary.md'),
      GITHUB_WORKSPACE: run.workspace,
      RUNNER_TEMP: temp,
      ...run.env,
    };
    const result = { code: 0, log: '' };
    const print = (more: string) => void (result.log += more);

    for (const step of action.runs.steps) {
      if (!(step.if ? holds(step.if, context) : result.code === 0)) continue;
      let outputs: Strings;
      if (step.uses) {
        outputs = useCache(step.uses, expand(step.with, context), run);
      } else {
        const GITHUB_OUTPUT = file('output');
        const job = { env: { ...env, ...expand(step.env, context), GITHUB_OUTPUT }, print };
        const script = step.run ?? '';
        result.code = await (run.inBash
          ? bash(script, run.workspace, job)
          : perform(script.split(' ').at(-1) ?? '', job));
        const pairs = readFileSync(GITHUB_OUTPUT, 'utf8').matchAll(/^(.+?)=(.*)$/gm);
        outputs = Object.fromEntries([...pairs].map(([, key, value]) => [key, value]));
      }
      for (const [key, value] of Object.entries(outputs)) {
        context[`steps.${step.id}.outputs.${key}`] = value;
      }
    }
    const outputs = Object.entries(action.outputs).map(([key, { value }]) => [key, value]);
    return {
      ...result,
      commands: commandsIn(result.log),
      summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
      outputs: expand(Object.fromEntries(outputs), context),
    };
  }

  return { runAction, saved, store };
}

function contextOf({ inputs }: Action, given: Strings): Strings {
  const context = { 'github.token': TOKEN, 'github.sha': 'sha', 'github.job': 'job' };
  const values = Object.entries(inputs).map(([name, input]) => [
    `inputs.${name}`,
    given[name] ?? expand({ value: input.default ?? '' }, context).value,
  ]);
  return { ...context, 'runner.os': 'Linux', ...Object.fromEntries(values) };
}

function expand(values: Strings = {}, context: Strings): Strings {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [
      key,
      value.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => context[name] ?? ''),
    ]),
  );
}

function holds(condition: string, context: Strings): boolean {
  return condition.split(' && ').every((term) => {
    if (term === 'always()') return true;
    const [, name, operator, value] = /^(\S+) ([=!])= '(.*)'$/.exec(term) ?? [];
    if (name === undefined) throw new Error(`Cannot evaluate ${term}.`);
    return (context[name] === value) === (operator === '=');
  });
}

async function bash(script: string, cwd: string, { env, print }: Parameters<typeof perform>[1]) {
  const child = spawn('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script], {
    cwd,
    env,
  });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  print(stdout + stderr);
  return code;
}

/** The workflow commands that the runner would obey. */
function commandsIn(log: string): string[] {
  return log
    .replace(/^::stop-commands::(.+)\n[^]*?^::\1::$/gm, '')
    .split('\n')
    .filter((line) => line.trimStart().startsWith('::'));
}
