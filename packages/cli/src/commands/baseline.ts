import { GauntletError } from '@gauntlet/core';
import {
  acceptAll,
  acceptTarget,
  targetPath,
  findBase,
  prepareTrial,
  refreshBaseline,
  type Recorded,
} from '@gauntlet/engine';
import { json, plural, printable } from '@gauntlet/reporters';
import { defineCommand } from '../command.ts';
import { baseOption, measuringOptions, pathsOption, tableOrJsonOption } from '../options.ts';
import { settingsFor, workspaceFor } from '../workspace.ts';

export const baseline = defineCommand({
  usage: 'baseline [paths..]',
  summary: 'Create the baseline, or tighten it to what the code is now',
  options: { paths: pathsOption, base: baseOption, format: tableOrJsonOption, ...measuringOptions },
  async run(args, context) {
    const workspace = await workspaceFor(args, context);
    const trial = await prepareTrial(workspace, args, await findBase(workspace.tree, args.base));
    const refreshed = await refreshBaseline(trial);
    return { output: describe(refreshed, args.format, refreshed.failing) };
  },
});

export const accept = defineCommand({
  usage: 'accept [target]',
  summary: 'Loosen the baseline for one function, with a reason',
  options: {
    target: { type: 'string', describe: 'FILE::FUNCTION, FILE:LINE or FILE' },
    all: { type: 'boolean', default: false, describe: 'Measure everything again' },
    reason: {
      type: 'string',
      demandOption: true,
      describe: 'Why. Reviewers see it beside the finding',
    },
    format: tableOrJsonOption,
    ...measuringOptions,
  },
  async run(args, context) {
    const { target, all, reason } = args;
    if (all === (target !== undefined))
      throw new GauntletError(
        'Accept either one target or --all.',
        'See `gauntlet accept --help`.',
      );
    if (reason.trim() === '')
      throw new GauntletError('--reason is empty.', 'Say why the code may be worse.');
    const paths = target === undefined ? [] : [targetPath(target, settingsFor().root)];
    const workspace = await workspaceFor({ ...args, paths }, context);
    const trial = await prepareTrial(workspace, { ...args, paths }, undefined);
    const recorded = await (target === undefined
      ? acceptAll(trial, reason)
      : acceptTarget(trial, target, reason));
    context.notice(
      'this loosens the gate, so `gauntlet check` will ask for the approval of a person.',
    );
    return { output: describe(recorded, args.format) };
  },
});

function describe(recorded: Recorded, format: string, failing = 0): string {
  if (format === 'json') return json(recorded);
  const { created, entries, added, dropped } = recorded;
  const file = printable(recorded.file);
  if (created) return `Created ${file} with ${plural(entries, 'line')}. Commit it.\n`;
  if (added + dropped === 0)
    return failing === 0
      ? `${file} is up to date.\n`
      : `${file} is unchanged.\n${refusal(failing)}`;
  const update = `Updated ${file}: ${plural(added, 'line')} written, ${dropped} dropped. Commit it.\n`;
  return failing === 0 ? update : update + refusal(failing);
}

function refusal(failing: number): string {
  const what = failing === 1 ? 'function or hatch still fails' : 'functions or hatches still fail';
  return `${failing} ${what} the gate, which this command never loosens. See \`gauntlet check\`.\n`;
}
