// What gauntlet cannot go below: Node's start-up, and the parser alone.
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { adapters } from '@gauntlet/cli';
import type { Project } from './project.ts';
import type { Command } from './timing.ts';

/** The most that gauntlet starts. */
const MOST_THREADS = 8;

export const emptyNode: Command = { label: '`node -e 0`', argv: [process.execPath, '-e', '0'] };

/** It lists the nodes that a complexity count needs: functions and branches. */
export function bareParse({ root, sources }: Project): Command {
  const files = sources.flatMap(({ path, adapter }) =>
    adapter.dialects
      .filter(({ extensions }) => extensions.includes(extname(path)))
      .map(({ grammar }) => ({ path, language: adapter.id, grammar: fileURLToPath(grammar) })),
  );
  const types = Object.fromEntries(
    adapters.map(({ id, syntax }) => [
      id,
      Object.keys({ ...syntax.functions, ...syntax.branches }),
    ]),
  );
  const threads = Math.min(availableParallelism(), MOST_THREADS, files.length);
  return {
    label: 'bare parse',
    argv: [process.execPath, fileURLToPath(new URL('../bare-parse.js', import.meta.url))],
    cwd: root,
    stdin: JSON.stringify({ files, types, threads }),
  };
}

export function bareParseOfEdit(project: Project): Command {
  const sources = project.sources.filter(({ path }) => path === project.input.edit.file);
  return { ...bareParse({ ...project, sources }), label: 'bare parse of the edited file' };
}
