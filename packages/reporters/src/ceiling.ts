import type { CeilingReport, CeilingRow } from '@gauntlet/core';
import { percent, printable } from './text.ts';

export function ceilingText({ ceiling, functions, summary }: CeilingReport): string {
  const { total, failing, max_crap: maxCrap } = summary;
  const totals = `ceiling=${ceiling.toFixed(2)} total=${total} failing=${failing} max_crap=${maxCrap.toFixed(2)}`;
  return [...functions.map(rowText), '', totals, ''].join('\n');
}

function rowText({ file, line, func, complexity, coverage, crap, pass }: CeilingRow): string {
  return [
    printable(`${file}:${line}:${func}`),
    `complexity=${complexity}`,
    `coverage=${percent(coverage)}`,
    `crap=${crap.toFixed(2)}`,
    pass ? 'ok' : 'FAIL',
  ].join('\t');
}
