import { GauntletError, messageOf } from '@gauntlet/core';
import { findGateFolder, findRoot } from '@gauntlet/engine';
import { adapters } from '../adapters.ts';
import { defineCommand, hostOf, type Context, type Outcome } from '../command.ts';
import { AGENTS, install, type AgentName } from '../hook/install.ts';
import { respond } from '../hook/respond.ts';

export const hook = defineCommand({
  usage: 'hook [action]',
  summary: "The gate inside a coding agent's loop. `hook install` sets it up",
  options: {
    action: { type: 'string', describe: '`install`, or nothing to answer an event on stdin' },
    agent: {
      choices: Object.keys(AGENTS) as AgentName[],
      describe: 'The agent to install for',
      defaultDescription: 'those with a folder in the project, or else all',
    },
  },
  async run({ action, agent }, context) {
    if (action === undefined) return answer(context);
    if (action !== 'install') {
      throw new GauntletError(`hook has no action ${action}.`, 'Use `hook install`.');
    }
    const output = await install(findRoot('.', adapters), agent);
    if (findGateFolder('.') === undefined) {
      context.notice('the hook does nothing until there is a gate. Run `gauntlet init --run`.');
    }
    return { output };
  },
});

/** An agent takes exit 2 as an order to go on, so here every failure is exit 1. */
async function answer(context: Context): Promise<Outcome> {
  try {
    const { text } = await import('node:stream/consumers');
    const input = process.stdin.isTTY ? '' : await text(process.stdin);
    return { output: await respond(input, hostOf(context, { cache: true })) };
  } catch (error) {
    context.notice(messageOf(error));
    return { output: '', failed: true };
  }
}
