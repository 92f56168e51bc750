import { GauntletError } from '@gauntlet/core';
import { adviseOn, findGateFolder, openSession, type Host } from '@gauntlet/engine';
import { capped, parseEvent, type Reply } from './protocol.ts';
import { beginTurn, endTurn } from './turn.ts';
import { linesFor, settingsOf, untold, type Visit } from './visit.ts';

const HANDLERS = new Map<string, (visit: Visit) => Promise<Reply | undefined>>([
  ['UserPromptSubmit', beginTurn],
  ['PostToolUse', afterEdit],
  ['Stop', endTurn],
]);

/** Gives what the hook prints for one event, which is most often nothing. */
export async function respond(input: string, host: Host): Promise<string> {
  const event = parseEvent(input);
  // A config can run code, so only the project that the user opened counts, wherever the agent went.
  const root = findGateFolder(process.env.CLAUDE_PROJECT_DIR ?? event.cwd);
  const handle = HANDLERS.get(event.name);
  if (root === undefined || !handle) return '';
  const reply = await handle({ event, root, host, session: openSession(root, event.session) });
  return reply ? `${JSON.stringify(reply)}\n` : '';
}

async function afterEdit(visit: Visit): Promise<Reply | undefined> {
  const findings = untold(await advice(visit), visit);
  if (findings.length === 0) return undefined;
  const additionalContext = capped(['gauntlet, on this edit:', ...linesFor(findings, visit)]);
  return { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } };
}

/** The config may be half-written too. If it stays so, the stop is blocked. */
async function advice(visit: Visit): ReturnType<typeof adviseOn> {
  try {
    return await adviseOn(await settingsOf(visit), visit.host, visit.event.edited);
  } catch (error) {
    if (error instanceof GauntletError) return [];
    throw error;
  }
}
