import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GauntletError, messageOf } from '@gauntlet/core';
import { findUp, readText, shownPath, updateFile } from '@gauntlet/engine';
import { list, object, parseJson } from '@gauntlet/formats';
import { printable } from '@gauntlet/reporters';
import { localCommand } from './launcher.ts';

interface Agent {
  readonly file: string;
  readonly editTools: string;
  /** A folder that a command can name on any machine, and the shell's words for it. */
  readonly anchor: (root: string) => readonly [folder: string, words: string];
  readonly nextStep: string;
}

export const AGENTS = {
  claude: {
    file: '.claude/settings.json',
    editTools: 'Edit|MultiEdit|Write',
    anchor: (root) => [root, '"$CLAUDE_PROJECT_DIR"'],
    nextStep: 'Commit it, and start a new session.',
  },
  codex: {
    file: '.codex/hooks.json',
    editTools: 'apply_patch',
    anchor: (root) => [findUp(root, '.git') ?? root, '"$(git rev-parse --show-toplevel)"'],
    nextStep: 'Commit it, and trust the hooks with /hooks in Codex.',
  },
} as const satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;

/** However the user has come to spell it. */
const OUR_COMMAND = /\bgauntlet(\.js)?\\?["']? hook\b/;

/** With no agent named, it sets up those that the project has a folder for, or else all. */
export async function install(root: string, name: AgentName | undefined): Promise<string> {
  const all = Object.values(AGENTS);
  const used = all.filter(({ file }) => existsSync(join(root, dirname(file))));
  const agents = name ? [AGENTS[name]] : used.length > 0 ? used : all;
  // One file that is refused leaves them all as they were.
  for (const agent of agents) withHooks(readText(join(root, agent.file)), agent, root);

  let output = '';
  for (const agent of agents) {
    const path = join(root, agent.file);
    const shown = printable(shownPath(path));
    output += await updateFile(path, (before) => {
      const text = withHooks(before, agent, root);
      const result = text
        ? `Added the hook to ${shown}. ${agent.nextStep}`
        : `${shown} has the hook already.`;
      return { text, result: `${result}\n` };
    });
  }
  return output;
}

/** Gives nothing when no hook is missing. */
function withHooks(text = '', agent: Agent, root: string): string | undefined {
  try {
    const settings = object(parseJson(text.trim() || '{}'), 'the top level');
    const hooks = object(settings.hooks ?? {}, '`hooks`');
    const added = Object.entries(groupsFor(agent, root)).flatMap(([event, group]) => {
      const groups = list(hooks[event] ?? [], `\`hooks.${event}\``);
      return OUR_COMMAND.test(JSON.stringify(groups)) ? [] : [[event, [...groups, group]] as const];
    });
    if (added.length === 0) return undefined;
    return laidOutLike(text, { ...settings, hooks: { ...hooks, ...Object.fromEntries(added) } });
  } catch (error) {
    throw new GauntletError(
      `Cannot add the hook to ${shownPath(join(root, agent.file))}: ${messageOf(error)}.`,
      'Nothing was changed. Correct that file, and run again.',
    );
  }
}

function groupsFor(agent: Agent, root: string): Record<string, object> {
  const [folder, words] = agent.anchor(root);
  const local = localCommand(root, folder);
  // To an agent, exit 2 means "block". No failure may say so, even that of an older gauntlet.
  const command = `${local === undefined ? 'gauntlet' : `${words}/${local}`} hook || exit 1`;
  const hooks = (timeout: number): object[] => [{ type: 'command', command, timeout }];
  return {
    UserPromptSubmit: { hooks: hooks(30) },
    PostToolUse: { matcher: agent.editTools, hooks: hooks(30) },
    Stop: { hooks: hooks(600) },
  };
}

function laidOutLike(model: string, value: object): string {
  const indentation = /^[ \t]+(?=")/m.exec(model)?.[0] ?? '  ';
  const text = `${JSON.stringify(value, null, indentation)}\n`;
  return model.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
