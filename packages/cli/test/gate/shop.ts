import { folder, repository, type Files, type Folder } from '../harness.ts';

/** A function of `branches` ifs, of which the tests enter the first `tested`. */
export interface Shape {
  name: string;
  branches: number;
  /** Undefined when no test calls it. */
  tested?: number;
  /** What its conditions compare with, which is all that tells it from others. */
  seed?: number;
  /** A line to put first in its body. */
  note?: string;
}

export type Modules = Record<string, Shape[]>;

export const GOOD: Shape = { name: 'good', branches: 6, tested: 6, seed: 100 };
export const BAD: Shape = { name: 'bad', branches: 11, seed: 200 };

/** The source of some modules, and the lcov report that istanbul gives for it. */
export function measured(modules: Modules, report = 'coverage/lcov.info'): Files {
  const rendered = Object.entries(modules).map(([path, shapes]) => ({ path, ...render(shapes) }));
  const records = rendered.map(({ path, rows }) => `SF:${path}\n${rows}end_of_record\n`);
  const sources = rendered.map(({ path, text }) => [path, text]);
  return { ...Object.fromEntries(sources), [report]: records.join('') };
}

function render(shapes: Shape[]) {
  const lines: string[] = [];
  let rows = '';
  const statement = (code: string, isHit: boolean) => {
    rows += `DA:${lines.push(code)},${Number(isHit)}\n`;
  };
  for (const { name, branches, tested, seed = 0, note } of shapes) {
    const isCalled = tested !== undefined;
    lines.push(`export function ${name}(x) {`, ...(note ? [`  ${note}`] : []));
    statement('  let sum = 0;', isCalled);
    for (let nth = 0; nth < branches; nth++) {
      const isEntered = nth < (tested ?? 0);
      statement(`  if (x === ${seed + nth}) {`, isCalled);
      rows += `BRDA:${lines.length},0,0,${Number(isEntered)}\nBRDA:${lines.length},0,1,${Number(isCalled)}\n`;
      statement(`    sum += ${seed + nth};`, isEntered);
      lines.push('  }');
    }
    statement('  return sum;', isCalled);
    lines.push('}', '');
  }
  return { text: lines.join('\n'), rows };
}

export const MANIFEST = { 'package.json': '{}', '.gitignore': 'coverage/\n' };
export const SHOP: Modules = { 'src/shop.ts': [GOOD, BAD] };
export const BASELINE = '.gauntlet/baseline.jsonl';
export const CONFIG = '.gauntlet/config.yml';

export function ungated(modules = SHOP, more: Files = {}): Folder {
  return folder({ ...MANIFEST, ...more, ...measured(modules) });
}

/** A repository with the gate on `main`, and a branch that is one empty commit ahead. */
export async function gated(modules = SHOP, more: Files = {}): Promise<Folder> {
  const shop = repository({ ...MANIFEST, ...more, ...measured(modules) });
  const { code, stderr } = await shop.run('gauntlet init');
  if (code !== 0) throw new Error(stderr);
  shop.commit('Adopt the gate');
  shop.git('checkout', '--quiet', '-b', 'change');
  shop.commit('Start the change');
  return shop;
}

export async function jsonOf(shop: Folder, line: string) {
  const { code, stdout, stderr } = await shop.run(`gauntlet ${line} --format json`);
  if (code === 2) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Each finding of `check` as its kind and its function or file. */
export async function findings(shop: Folder, line = 'check'): Promise<string[]> {
  const report = await jsonOf(shop, line);
  return report.findings.map(({ kind, func, file }) => `${kind} ${func ?? file}`);
}
