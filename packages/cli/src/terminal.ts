/** Results go to `out`. Notices and progress go to `err`. */
export interface Terminal {
  readonly out: (text: string) => void;
  readonly err: (text: string) => void;
  readonly hasColour?: boolean;
  readonly progress?: (done: number, total: number) => void;
}

/** A run that is over by then shows no progress. */
const QUIET_MS = 700;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export function processTerminal(): Terminal {
  const err = (text: string): void => void process.stderr.write(text);
  return {
    out: (text) => void process.stdout.write(text),
    err,
    hasColour: process.stdout.isTTY && process.stdout.hasColors(),
    progress: process.stderr.isTTY ? progressLine(err) : undefined,
  };
}

export function progressLine(
  write: (text: string) => void,
  now = (): number => performance.now(),
): (done: number, total: number) => void {
  let nextDraw = QUIET_MS;
  return (done, total) => {
    if (now() < nextDraw && (done < total || nextDraw === QUIET_MS)) return;
    nextDraw = now() + REDRAW_MS;
    write(done < total ? `${CLEAR_LINE}Parsing ${done} of ${total} files` : CLEAR_LINE);
  };
}
