// What a suite finds, as the cells of a table.
import { peakMemory, timeAll, type Command, type Plan, type Timing } from './timing.ts';

export type Row = Readonly<Record<string, string>>;

export interface Comparison {
  readonly ours: Command;
  readonly against: Command;
  /** For our time divided by the other's. */
  readonly atMost?: number;
}

export function timeRows(comparisons: readonly Comparison[], plan: Plan): Row[] {
  const timingOf = timeAll(
    comparisons.flatMap(({ ours, against }) => [ours, against]),
    plan,
  );
  return comparisons.map(({ ours, against, atMost }) => {
    const ratio = timingOf(ours).median / timingOf(against).median;
    return {
      Command: ours.label,
      Seconds: seconds(timingOf(ours)),
      Against: against.label,
      'Its seconds': seconds(timingOf(against)),
      Ratio: ratio.toFixed(2),
      ...(atMost !== undefined && verdict(ratio <= atMost, `≤ ${Number(atMost.toFixed(3))}`)),
    };
  });
}

export function memoryRow(command: Command, underMegabytes: number): Row {
  const megabytes = peakMemory(command) / 1e6;
  return {
    Command: command.label,
    'Peak MB': megabytes.toFixed(0),
    ...verdict(megabytes < underMegabytes, `< ${underMegabytes}`),
  };
}

function seconds({ median, least, most }: Timing): string {
  return `${median.toPrecision(3)} (${least.toPrecision(3)}–${most.toPrecision(3)})`;
}

function verdict(isMet: boolean, target: string): Row {
  return { Target: target, Met: isMet ? 'yes' : '**no**' };
}
