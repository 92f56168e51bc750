import { notesOf, noteText, type Note } from '../notes.ts';
import type { Report } from '../report.ts';
import { headline } from '../wording.ts';

const COMMANDS = { error: 'error', warning: 'warning', allowed: 'notice' };

/** Workflow commands, which GitHub Actions turns into annotations. */
export function githubAnnotations(report: Report): string {
  return [...notesOf(report).map(annotation), `gauntlet: ${headline(report)}`, ''].join('\n');
}

function annotation(note: Note): string {
  const file = note.file.replace(/[%\r\n:,]/g, encodeURIComponent);
  const message = noteText(note).replaceAll('%', '%25');
  return `::${COMMANDS[note.level]} file=${file},line=${note.line},title=gauntlet ${note.rule}::${message}`;
}
