import { GauntletError, needsApproval, type Finding } from '@gauntlet/core';
import {
  hasChange,
  judge,
  openWorkspace,
  requireCeiling,
  stampOf,
  type Workspace,
} from '@gauntlet/engine';
import { plural, printable } from '@gauntlet/reporters';
import { checkCommand } from './launcher.ts';
import { capped, type Reply } from './protocol.ts';
import { linesFor, settingsOf, untold, type Visit } from './visit.ts';

/** How often one turn is sent back. */
const MOST_BLOCKS = 3;

/** A gate that cannot be opened is in a state too, which a turn may have brought about. */
interface Look {
  readonly stamp: string;
  readonly workspace: Workspace | GauntletError;
}

interface Outcome {
  /** What the agent can mend. */
  readonly problems: readonly string[];
  readonly approvals: readonly Finding[];
}

export async function beginTurn(visit: Visit): Promise<undefined> {
  // A prompt may come in the middle of a turn, or after one was cut short: its edits still count.
  if (visit.session.turn()?.isOver === false) return;
  visit.session.keep({ start: (await look(visit)).stamp, isOver: false, blocks: 0 });
}

export async function endTurn(visit: Visit): Promise<Reply | undefined> {
  const { event, session, root } = visit;
  const turn = session.turn();
  const now = await look(visit);
  const { problems, approvals } =
    now.stamp === turn?.start
      ? { problems: [], approvals: [] }
      : await outcomeOf(now, turn?.start !== undefined, visit);
  const forPerson = linesFor(untold(approvals, visit), visit);
  const notice = forPerson.length > 0 ? ['gauntlet check waits for approval.', ...forPerson] : [];

  if (problems.length > 0) {
    // Where the count is lost or cannot be kept, the agent's own flag allows one block.
    const blocks = (turn?.blocks ?? (event.isContinuing ? MOST_BLOCKS : 0)) + 1;
    const isCounted = session.keep({ start: turn?.start, isOver: false, blocks });
    if (blocks <= MOST_BLOCKS && (isCounted || !event.isContinuing)) {
      const command = checkCommand(root, event.cwd);
      const order = `gauntlet check fails. Mend this without loosening the gate, then run \`${printable(command)}\`.`;
      const reason = capped([order, ...problems, ...forPerson]);
      return { decision: 'block', reason, ...toUser(notice) };
    }
    notice.push(
      `gauntlet check still fails. The hook blocks a turn at most ${plural(MOST_BLOCKS, 'time')}.`,
      ...problems,
    );
  }
  session.keep({ start: now.stamp, isOver: true, blocks: 0 });
  return toUser(notice);
}

function toUser(lines: readonly string[]): Reply | undefined {
  return lines.length > 0 ? { systemMessage: capped(lines) } : undefined;
}

async function look(visit: Visit): Promise<Look> {
  try {
    const workspace = await openWorkspace(await settingsOf(visit), visit.host);
    return { stamp: stampOf(workspace), workspace };
  } catch (error) {
    if (!(error instanceof GauntletError)) throw error;
    // Its paths are from the agent's folder, so only the rest tells one failure from another.
    return { stamp: error.message.replace(/\S*\//g, ''), workspace: error };
  }
}

/** Where the turn's start is not known, all that differs from the merge base is taken as its work. */
async function outcomeOf({ workspace }: Look, hasStart: boolean, visit: Visit): Promise<Outcome> {
  try {
    if (workspace instanceof GauntletError) throw workspace;
    if (!hasStart && !(await hasChange(workspace))) return { problems: [], approvals: [] };
    requireCeiling(workspace);
    const failing = (await judge(workspace, {})).report.findings.filter(({ allowed }) => !allowed);
    const own = failing.filter((finding) => !needsApproval(finding));
    return { problems: linesFor(own, visit), approvals: failing.filter(needsApproval) };
  } catch (error) {
    if (!(error instanceof GauntletError)) throw error;
    return { problems: error.message.split('\n').map(printable), approvals: [] };
  }
}
