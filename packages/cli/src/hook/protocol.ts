// What Claude Code and Codex send to a hook, and what they take back. The two agree but for edits.
import { resolve } from 'node:path';
import { GauntletError, messageOf } from '@gauntlet/core';
import { object, parseJson, type JsonObject } from '@gauntlet/formats';

export interface HookEvent {
  readonly name: string;
  readonly session: string;
  /** Set inside a subagent, which has not read what the others were told. */
  readonly subagent: string;
  readonly cwd: string;
  readonly edited: readonly string[];
  /** The agent goes on because a hook blocked its last stop. */
  readonly isContinuing: boolean;
}

/** Codex refuses any other key. */
export interface Reply {
  readonly decision?: 'block';
  /** For the agent. */
  readonly reason?: string;
  /** For the user. */
  readonly systemMessage?: string;
  readonly hookSpecificOutput?: {
    readonly hookEventName: 'PostToolUse';
    readonly additionalContext: string;
  };
}

const LONGEST_TEXT = 10_000;
const CUT_MARK = '\n(and more)';
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm;

export function parseEvent(input: string): HookEvent {
  try {
    const payload = object(parseJson(input), 'the event');
    const name = textAt(payload, 'hook_event_name');
    if (name === '') throw new Error('it has no hook_event_name');
    const cwd = resolve(textAt(payload, 'cwd'));
    return {
      name,
      session: textAt(payload, 'session_id'),
      subagent: textAt(payload, 'agent_id'),
      cwd,
      edited: editedBy(payload.tool_input).map((path) => resolve(cwd, path)),
      isContinuing: payload.stop_hook_active === true,
    };
  } catch (error) {
    throw new GauntletError(
      `The hook cannot read its input: ${messageOf(error)}.`,
      'A coding agent sends that. To set one up, run `gauntlet hook install`.',
    );
  }
}

/** Claude Code names the file. Codex sends a patch, which may touch several. */
function editedBy(toolInput: unknown): string[] {
  const patched = textAt(toolInput, 'command').matchAll(PATCHED_FILE);
  return [
    textAt(toolInput, 'file_path'),
    ...Array.from(patched, ([, path = '']) => path.trim()),
  ].filter(Boolean);
}

function textAt(parent: unknown, key: string): string {
  const value = (parent as JsonObject | null | undefined)?.[key];
  return typeof value === 'string' ? value : '';
}

/** Joins lines, and drops the last ones where the agent would not take them all. */
export function capped(lines: readonly string[]): string {
  const whole = lines.join('\n');
  if (whole.length <= LONGEST_TEXT) return whole;
  return whole.slice(0, LONGEST_TEXT - CUT_MARK.length).replace(/\n.*$/, '') + CUT_MARK;
}
