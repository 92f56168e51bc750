import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { AuditRequest } from '@gauntlet/audit';
import { GauntletError } from '@gauntlet/core';
import { writeAtomically } from '@gauntlet/engine';
import { json } from '@gauntlet/reporters';
import { defineCommand, type Arguments } from '../command.ts';
import { measuringOptions, numberOption } from '../options.ts';
import { outputOptionsFor, publisherFor } from '../publish.ts';
import { workspaceFor } from '../workspace.ts';

const DEFAULTS = { mutants: 100, seconds: 600, slackSeconds: 5, mostJobs: 4, rows: 20 };
const SECONDS_IN = { s: 1, m: 60, h: 3600 };

const options = {
  targets: {
    type: 'string',
    array: true,
    describe: 'Files and folders, a range BASE..HEAD, or both. The default is all',
  },
  mutants: wholeNumber(
    'mutants',
    `How many mutants may run. The default is ${DEFAULTS.mutants}`,
    0,
  ),
  time: duration(
    'time',
    `How long it may take, such as 90s. The default is ${DEFAULTS.seconds / 60}m`,
  ),
  seed: numberOption('seed', 'Picks the order of the mutants in a function. The default is 0'),
  shard: { type: 'string', describe: 'Run only part I/N of the mutants', coerce: shardOf },
  jobs: wholeNumber(
    'jobs',
    `Mutants at a time. The default is one a core, up to ${DEFAULTS.mostJobs}`,
    1,
  ),
  'test-command': { type: 'string', describe: "Runs the tests, in the project's folder" },
  'timeout-slack': duration(
    'timeout-slack',
    `What a mutant has beyond three times the clean run. The default is ${DEFAULTS.slackSeconds}s`,
  ),
  compare: { type: 'string', describe: 'The JSON of an earlier audit, to set beside this one' },
  'mutation-report': {
    type: 'string',
    array: true,
    describe: "Results in Stryker's schema, in place of a run. Repeat it to merge shards",
  },
  'write-mutation-report': {
    type: 'string',
    describe: "Also write the results in Stryker's schema",
  },
  ...outputOptionsFor(['table', 'json', 'markdown', 'html']),
  top: wholeNumber('top', `Rows in a table, or all with 0. The default is ${DEFAULTS.rows}`, 0),
  ...measuringOptions,
  run: { ...measuringOptions.run, describe: 'Measure coverage first, in a private copy' },
} as const;

type Given = Arguments<typeof options>;

export const audit = defineCommand({
  usage: 'audit [targets..]',
  summary: 'Grade code or a commit range by complexity, CRAP and mutation testing',
  options,
  async run(args, context) {
    const request = requestOf(args);
    const publish = publisherFor(args, context);
    const workspace = await workspaceFor({ ...args, paths: request.paths }, context);
    const { audit: grade } = await import('@gauntlet/audit');
    const { report, details, mutationReport } = await grade(workspace, request);
    const { killed, survived, not_run: left } = report.summary.mutation;
    if (killed + survived === 0 && left > 0 && request.mutants > 0) {
      context.notice(
        'no mutant was killed or survived within the budget. Raise --time or --mutants.',
      );
    }
    if (args.writeMutationReport !== undefined) {
      await writeAtomically(args.writeMutationReport, json(mutationReport()));
    }
    const { AUDIT_FORMATS, auditTitle } = await import('@gauntlet/reporters/audit');
    const top = args.top === 0 ? Infinity : (args.top ?? DEFAULTS.rows);
    const output = await publish({
      headline: `Audited ${auditTitle(report)}`,
      render: (format, paint) => AUDIT_FORMATS[format]({ report, details, top }, paint),
    });
    return { output };
  },
});

function requestOf(args: Given): AuditRequest {
  const { targets = [], mutationReport: mutationReports = [] } = args;
  const range = targets.find((target) => isRange(target));
  if (range !== undefined && (args.compare ?? args.coverage) !== undefined) {
    throw new GauntletError(
      'A range measures its own before and after, so it takes no --compare or --coverage.',
      'Leave the option out, or name paths.',
    );
  }
  return {
    ...args,
    paths: targets.filter((target) => target !== range),
    range,
    mutationReports,
    mutants: args.mutants ?? DEFAULTS.mutants,
    seconds: args.time ?? DEFAULTS.seconds,
    slackSeconds: args.timeoutSlack ?? DEFAULTS.slackSeconds,
    seed: args.seed ?? 0,
    shard: args.shard ?? { index: 1, count: 1 },
    jobs: args.jobs ?? Math.min(availableParallelism(), DEFAULTS.mostJobs),
  };
}

function isRange(target: string): boolean {
  return target.includes('..') && !/(^|\/)\.\.(\/|$)/.test(target) && !existsSync(target);
}

function wholeNumber(
  name: string,
  describe: string,
  least: number,
): ReturnType<typeof numberOption> {
  const option = numberOption(name, describe, least);
  const coerce = (text: unknown): number => {
    const value = option.coerce(text);
    if (Number.isInteger(value)) return value;
    throw new Error(`--${name} must be a whole number, and is ${value}.`);
  };
  return { ...option, coerce };
}

/** In seconds. */
function duration(name: string, describe: string): ReturnType<typeof numberOption> {
  const coerce = (text: unknown): number => {
    const [, amount, unit = 's'] = /^(\d*\.?\d+)([smh])?$/.exec(String(text)) ?? [];
    const seconds = Number(amount) * SECONDS_IN[unit as keyof typeof SECONDS_IN];
    if (seconds > 0) return seconds;
    throw new Error(
      `--${name} must be a time such as 90, 90s, 5m or 1h, and is "${String(text)}".`,
    );
  };
  return { type: 'string', describe, coerce };
}

function shardOf(text: unknown): AuditRequest['shard'] {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(String(text))?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new Error(`--shard must be I/N with I from 1 to N, such as 2/4, and is "${String(text)}".`);
}
