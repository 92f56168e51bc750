import { relative, sep } from 'node:path';
import type { Finding } from '@gauntlet/core';
import { readSettings, type Host, type Session, type Settings } from '@gauntlet/engine';
import { agentFindings } from '@gauntlet/reporters';
import { adapters } from '../adapters.ts';
import { withAllAdapters } from '../workspace.ts';
import type { HookEvent } from './protocol.ts';

/** One event, at the gate of the project that the agent works on. */
export interface Visit {
  readonly event: HookEvent;
  readonly root: string;
  readonly session: Session;
  readonly host: Host;
}

export function settingsOf({ root }: Visit): Promise<Settings> {
  return withAllAdapters(readSettings(root, adapters));
}

export function pathFrom(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** With paths from the folder that the agent is in. */
export function linesFor(findings: readonly Finding[], { event, root }: Visit): string[] {
  const folder = pathFrom(event.cwd, root);
  return agentFindings(findings, folder && `${folder}/`);
}

/** A finding is the same one on whatever line it has moved to. */
export function untold(findings: readonly Finding[], { event, session }: Visit): Finding[] {
  return session.untold(findings, ({ file, func, reason }) =>
    JSON.stringify([event.subagent, file, func, reason]),
  );
}
