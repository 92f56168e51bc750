// npm run bench -- [SUITE...] [INPUT...] [--rounds N]. The method is in docs/performance.md.
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { parseArgs } from 'node:util';
import { GauntletError, messageOf, sum } from '@gauntlet/core';
import type { Input } from './inputs.ts';
import { openProject, type Project } from './project.ts';
import type { Row } from './rows.ts';
import { SUITES, type Suite } from './suites.ts';
import { section } from './table.ts';

try {
  await main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: 'string' } },
  });
  const suites = choose(positionals).map((suite) => withRounds(suite, values.rounds));
  const loadBefore = load();
  const sizes = new Map<Input, Row>();
  for (const suite of suites) {
    const rows: Row[] = [];
    for (const input of suite.inputs) {
      console.error(`${suite.name}: ${input.name}`);
      const project = await openProject(input);
      const measured = await suite.measure(project, suite.rounds);
      rows.push(...measured.map((row) => ({ Input: labelOf(input), ...row })));
      sizes.set(input, sizeOf(project));
    }
    console.log(await section(suite.title, rows));
  }
  console.log(await section('Inputs', [...sizes.values()]));
  console.log(await section('Machine', [machine(loadBefore)]));
}

/** Names pick suites and inputs. Where they name none of a kind, they pick all of it. */
function choose(names: readonly string[]): Suite[] {
  const inputs = [...new Set(SUITES.flatMap((suite) => suite.inputs))];
  const known = [...SUITES, ...inputs].map(({ name }) => name);
  const picked = <Item extends Suite | Input>(all: readonly Item[]): readonly Item[] => {
    const named = all.filter(({ name }) => names.includes(name));
    return named.length > 0 ? named : all;
  };
  const suites = picked(SUITES)
    .map((suite) => ({
      ...suite,
      inputs: picked(inputs).filter((each) => suite.inputs.includes(each)),
    }))
    .filter((suite) => suite.inputs.length > 0);
  if (suites.length > 0 && names.every((name) => known.includes(name))) return suites;
  const choices = SUITES.map(
    (suite) => `  ${suite.name}: ${suite.inputs.map(({ name }) => name).join(' ')}`,
  );
  throw new GauntletError(
    `There is no benchmark for "${names.join(' ')}".`,
    ['The suites, and their inputs:', ...choices].join('\n'),
  );
}

function withRounds(suite: Suite, rounds = String(suite.rounds)): Suite {
  if (/^[1-9]\d*$/.test(rounds)) return { ...suite, rounds: Number(rounds) };
  throw new GauntletError(`--rounds is "${rounds}".`, 'Give a whole number, from 1.');
}

function labelOf({ name, isHeldOut }: Input): string {
  return isHeldOut ? `${name} (held out)` : name;
}

function sizeOf({ input, sources }: Project): Row {
  return {
    Input: labelOf(input),
    Language: input.language,
    Files: sources.length.toLocaleString('en'),
    Lines: sum(sources, ({ lines }) => lines).toLocaleString('en'),
  };
}

function machine(loadBefore: string): Row {
  return {
    Processor: cpus()[0]?.model ?? 'unknown',
    Cores: String(availableParallelism()),
    Memory: `${(totalmem() / 2 ** 30).toFixed(0)} GiB`,
    System: type(),
    Node: process.versions.node,
    'Load before': loadBefore,
    'Load after': load(),
    Minutes: (process.uptime() / 60).toFixed(1),
  };
}

function load(): string {
  const [lastMinute = NaN] = loadavg();
  return lastMinute.toFixed(1);
}
