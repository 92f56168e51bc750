import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adapters } from '@gauntlet/cli';
import { lineAt, sourceText } from '@gauntlet/core';
import { FORMAT_NAMES } from '@gauntlet/reporters';
import { gauntlet, program } from './gauntlet.ts';
import { reportsOf } from './inputs.ts';
import { editFunction, git, type Project } from './project.ts';
import type { Command } from './timing.ts';

/** Every command and format. Each starts from the gate as it was committed. */
export function everyCommand(project: Project): Command[] {
  const { input, root, editEnd } = project;
  const source = sourceText(readFileSync(join(root, input.edit.file), 'utf8'));
  const target = `${input.edit.file}:${lineAt(source, editEnd)}`;
  const lines = [
    ...FORMAT_NAMES.map((format) => `scan --format ${format}`),
    ...FORMAT_NAMES.map((format) => `check --format ${format}`),
    'check --no-cache',
    'check --only hatches,tests',
    'diff',
    'diff --format json',
    `explain ${target}`,
    'hatches',
    'init --force',
    'baseline',
    'accept --all --reason benchmark',
    'ratchet --metric crap_ceiling --value 30',
    'verify --metric crap_ceiling --value 30',
    'config validate',
    'config show',
    '--version',
  ];
  const before = (): void => {
    git(root, 'checkout', '.gauntlet');
  };
  return [...lines.map((line) => gauntlet(project, line)), ...scorersOf(project)].map(
    (command) => ({
      ...command,
      before,
    }),
  );
}

function scorersOf(project: Project): Command[] {
  const coverage = reportsOf(project.input).flatMap((path) => ['--coverage', path]);
  return adapters
    .filter(({ id }) => id === project.input.language)
    .flatMap(({ scorer }) =>
      ['text', 'json'].map((format) => program(scorer, project, ['--format', format])),
    )
    .map((command) => ({ ...command, argv: [...command.argv, ...coverage] }));
}

export function afterEdit(project: Project, command: Command, edit = editFunction): Command {
  return {
    ...command,
    before: () => {
      edit(project);
    },
  };
}

/** What a coding agent runs after it edits a file. */
export function editHook(project: Project): Command {
  const event = {
    hook_event_name: 'PostToolUse',
    session_id: 'benchmark',
    cwd: project.root,
    tool_name: 'Edit',
    tool_input: { file_path: join(project.root, project.input.edit.file) },
  };
  return { ...gauntlet(project, 'hook'), stdin: JSON.stringify(event) };
}
