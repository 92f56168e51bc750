import { adapters, commands, isPositional, scorer, type Command } from '@gauntlet/cli';
import {
  auditSchema,
  checkSchema,
  diffSchema,
  explainSchema,
  FINDING_KINDS,
  hatchesSchema,
  scanSchema,
  scorerSchema,
  type Adapter,
  type CoverageSetup,
} from '@gauntlet/core';
import { code, table } from '../markdown.ts';
import type { Generator } from '../render.ts';
import { generatedYaml } from '../yaml.ts';

/** npm takes fewer kinds of URL than git does, so git makes a local clone for it. */
const INSTALL =
  'clone=$(mktemp -d) && git clone --quiet "${GAUNTLET_REPO:?}" "$clone" && npm install --global "git+file://$clone"';

const EXIT_CODES = {
  0: 'The gate passed, or the command did its job.',
  1: 'The gate failed. Only `hook` also gives it for an error, because to an agent 2 is a block.',
  2: 'There is no verdict. The message on stderr names the cause and the fix.',
};

const OUTPUTS = {
  scorers: scorerSchema,
  check: checkSchema,
  diff: diffSchema,
  scan: scanSchema,
  explain: explainSchema,
  hatches: hatchesSchema,
  audit: auditSchema,
};

export const manifest: Generator = {
  file: 'adapters.yml',
  content: () =>
    generatedYaml(
      {
        install: INSTALL,
        gate: { init: 'gauntlet init', check: 'gauntlet check' },
        exit_codes: EXIT_CODES,
        languages: keyed(adapters, (adapter) => [adapter.id, languageOf(adapter)]),
        commands: keyed(commands, (command) => [nameOf(command), commandOf(command)]),
        json_keys: keyed(Object.entries(OUTPUTS), ([name, schema]) => [name, keysOf(schema)]),
        finding_kinds: FINDING_KINDS,
      },
      'How to install and run gauntlet, for programs and coding agents. SKILL.md gives the order.',
      '$GAUNTLET_REPO is the URL or path that you cloned this repository from.',
      "In a project's folder, take the setup whose `when` fits. Run its `install` if its `probe` fails.",
    ),
};

export const skill: Generator = {
  file: 'SKILL.md',
  regions: {
    install: () => `\`\`\`sh\n${INSTALL}\n\`\`\``,
    languages: () =>
      table(
        ['Key', 'Detected by', 'Default report', 'Scorer'],
        adapters.map(({ id, files, coverage, scorer: command }) => [
          code(id),
          files.manifests.map(code).join(', '),
          code(coverage.defaultReport),
          code(command),
        ]),
      ),
    'exit-codes': () => table(['Exit', 'Meaning'], Object.entries(EXIT_CODES)),
  },
};

function languageOf(adapter: Adapter): object {
  const { name, files, dialects, coverage } = adapter;
  const setupOf = ({ when, probe, install, sample }: CoverageSetup): object => {
    return { when, probe, install, coverage_command: coverage.command((path) => sample?.[path]) };
  };
  return {
    name,
    detect: files.manifests.map((file) => `**/${file}`),
    sources: dialects.flatMap(({ extensions }) => extensions.map((ending) => `**/*${ending}`)),
    setups: coverage.setups?.map(setupOf),
    default_report: coverage.defaultReport,
    format: coverage.formats[0]?.name,
    also_reads: coverage.formats.slice(1).map((format) => format.name),
    score_command: adapter.scorer,
    flags: flagsOf(scorer(adapter)),
  };
}

function nameOf({ usage }: Command): string {
  return usage.replace(/ .*/, '');
}

function commandOf(command: Command): object {
  return { usage: `gauntlet ${command.usage}`, summary: command.summary, flags: flagsOf(command) };
}

function flagsOf({ usage, options }: Command): object {
  const flags = Object.entries(options).filter(([name]) => !isPositional(usage, name));
  return keyed(flags, ([name, option]) => {
    const given: unknown = option.default;
    const fallback = option.defaultDescription ?? (typeof given === 'string' && code(given));
    const aliases = [option.alias ?? []].flat().map((alias) => `--${alias}`);
    const facts = [
      option.describe?.replace(/\.?$/, '.'),
      option.choices && `One of ${option.choices.join(', ')}.`,
      option.array && !option.describe?.includes('Repeat') && 'Repeatable.',
      option.demandOption && 'Required.',
      fallback && `Default: ${fallback}.`,
      aliases.length > 0 && `Also ${aliases.join(', ')}.`,
    ];
    return [`--${name}`, facts.filter(Boolean).join(' ')];
  });
}

interface Schema {
  readonly type: string;
  readonly entries?: Readonly<Record<string, Schema>>;
  readonly item?: Schema;
}

/** An output's keys, each with the keys of the objects that it holds. */
function keysOf({ entries = {} }: Schema): string[] {
  return Object.entries(entries).map(([key, value]) => {
    const inner = (value.item ?? value).entries;
    return `${key}${value.item ? '[]' : ''}${inner ? ` {${Object.keys(inner).join(', ')}}` : ''}`;
  });
}

function keyed<Item>(items: readonly Item[], entryOf: (item: Item) => [string, unknown]): object {
  return Object.fromEntries(items.map(entryOf));
}
