import type { Finding, NonEmpty } from '@gauntlet/core';
import { byFix, noteOf, notesOf, type Note } from './notes.ts';
import type { Report } from './report.ts';
import { clip, place, printable } from './text.ts';
import { verdictOf } from './wording.ts';

/** More would fill an agent's context, and the next run lists the rest. */
const MOST_LINES = 30;
const LONGEST_TEXT = 300;

/** What to fix and where, in the fewest words. */
export function agentText(report: Report): string {
  const lines = agentLines(
    notesOf(report),
    report.command === 'scan' ? report.screenful : MOST_LINES,
  );
  if (report.command !== 'scan') return [verdictOf(report), ...lines, ''].join('\n');
  return [...(lines.length === 0 ? ['Nothing to fix.'] : lines), ''].join('\n');
}

/** The lines for some findings, with no verdict. `folder` goes before their paths. */
export function agentFindings(findings: readonly Finding[], folder = ''): string[] {
  const notes = findings.map((finding) => noteOf(finding, { command: 'check', folder }));
  return agentLines(notes, MOST_LINES);
}

function agentLines(notes: readonly Note[], most: number): string[] {
  const open = notes.filter(({ level }) => level !== 'allowed');
  const own = open.filter(({ needsPerson }) => !needsPerson);
  const fixes = byFix(own).map((group) => `${problem(group)}. Fix: ${clipped(group[0].fix)}`);
  // Their own fixes tell a person how to approve them, which is no advice for an agent.
  const approvals = open.filter(({ needsPerson }) => needsPerson).map((note) => problem([note]));
  return [
    ...firstOf(fixes, most),
    ...(approvals.length === 0 ? [] : ['Needs a person (undo it, or tell the user):']),
    ...firstOf(approvals, most),
  ];
}

function problem(notes: NonEmpty<Note>): string {
  const [first] = notes;
  const where = `${place(first)} ${first.func ?? ''}`.trimEnd();
  return `${printable(where)}: ${notes.map(({ reason }) => clipped(reason)).join('; ')}`;
}

function clipped(text: string): string {
  return printable(clip(text, LONGEST_TEXT));
}

function firstOf(lines: readonly string[], most: number): string[] {
  return [
    ...lines.slice(0, most),
    ...(lines.length > most ? [`+${lines.length - most} more`] : []),
  ];
}
