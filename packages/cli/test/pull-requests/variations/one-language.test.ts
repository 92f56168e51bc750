import { describe, expect, it } from 'vitest';
import { findings } from './verdict.ts';

const times = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');
const inFile = (path: string) => (text: string, tested?: Record<string, number>) => ({
  files: { [path]: text },
  tested,
});
const [ts, py, go] = ['a.ts', 'a.py', 'a.go'].map(inFile);

describe('refactors that a language invites', () => {
  it('follows a method that now takes its fields as parameters', async () => {
    const body = (own: string) =>
      times(9, (at) => `if (n > ${own}limit${at}) send(${at % 2 ? own : ''}rate, ${at});`);
    const before = ts(`export class Courier { ship(n) { ${body('this.')} } }`);
    expect(await findings(before, ts(`export function ship(n, rate) { ${body('')} }`))).toEqual([]);
  });

  it('follows an elif chain into two functions that return early', async () => {
    const chain = times(
      12,
      (at) => `    ${at ? 'elif' : 'if'} kind == "k${at}":\n        fee = rate(${at})`,
    );
    const guards = (from: number) =>
      times(6, (at) => `    if kind == "k${from + at}":\n        return rate(${from + at})`);
    const before = py(`def fee(kind):\n${chain}\n    else:\n        fee = 0\n    return fee\n`);
    const after = py(
      `def fee(kind):\n${guards(0)}\n    return rare_fee(kind)\n\ndef rare_fee(kind):\n${guards(6)}\n    return 0\n`,
    );
    expect(await findings(before, after)).toEqual([]);
  });

  it('follows a rename that also modernises declarations and awaits calls', async () => {
    const body = (head: string, wait: string) =>
      times(
        8,
        (at) => `${head} v${at} = ${wait}load${at}(n); if (v${at}) ${wait}save${at}(v${at});`,
      );
    const after = ts(`export async function syncAll(n) { ${body('const', 'await ')} }`);
    expect(await findings(ts(`export function sync(n) { ${body('var', '')} }`), after)).toEqual([]);
  });

  it('follows a callback that gets a name, in another file', async () => {
    const body = times(8, (at) => `if (req.kind === ${at}) return reply${at}(req);`);
    const after = {
      files: { 'a.ts': 'app.get(handle);', 'b.ts': `export function handle(req) { ${body} }` },
    };
    expect(await findings(ts(`app.get((req) => { ${body} });`), after)).toEqual([]);
  });

  it('tells two functions apart that share only their error handling', async () => {
    const calling = (name: string) =>
      go(
        `package a\nfunc ${name}() error {\n${times(8, (at) => `v${at}, err := ${name}Step${at}()\nif err != nil {\nreturn err\n}`)}\nreturn nil\n}`,
      );
    expect(await findings(calling('Load'), calling('Store'))).toEqual(['new store']);
  });
});

describe('twins and anonymous siblings', () => {
  const twin = `on(() => { ${times(10, (at) => `if (x > ${at}) f(${at});`).replaceAll('\n', ' ')} });\n`;

  it('keeps the entry of each twin when they change places', async () => {
    expect(await findings(ts(twin + twin, { 1: 1 }), ts(twin + twin, { 2: 1 }))).toEqual([]);
  });

  it('keeps them when one flickers and the other gains tests', async () => {
    const before = ts(twin + twin, { 1: 1, 2: 0.2 });
    expect(await findings(before, ts(twin + twin, { 1: 0.95, 2: 0.3 }))).toEqual([]);
    expect(await findings(before, ts(twin + twin, { 1: 0.3, 2: 0.95 }))).toEqual([]);
  });

  it('passes the deletion of either twin', async () => {
    for (const share of [0, 0.5, 1]) {
      expect(await findings(ts(twin + twin, { 1: 1 }), ts(twin, { 1: share }))).toEqual([]);
    }
  });

  it('fails a twin that loses its tests, and one twin more', async () => {
    const before = ts(twin + twin, { 1: 1 });
    expect(await findings(before, ts(twin + twin))).toEqual(['regressed <anonymous>']);
    expect(await findings(before, ts(twin.repeat(3), { 1: 1 }))).toEqual(['new <anonymous>']);
  });

  it('takes a small callback in the place of a tested one for new code', async () => {
    const before = ts('on(() => { save(1); });', { 1: 1 });
    expect(await findings(before, ts('later(() => { log("slow"); });'))).toEqual([]);
  });

  it('fails a tested callback that gains untested branches', async () => {
    const after = ts(`on(() => { save(1); ${times(3, (at) => `if (x > ${at}) f(${at});`)} });`, {
      1: 0.5,
    });
    expect(await findings(ts('on(() => { save(1); });', { 1: 1 }), after)).toEqual([
      'regressed <anonymous>',
    ]);
  });

  it('takes a small function that replaces a tested one for new code', async () => {
    const before = ts('function a(n) { if (n) save(1); }', { a: 1 });
    expect(await findings(before, ts('function b(m) { while (m > 2) log(m); }'))).toEqual([]);
  });

  it('takes a one-line function for new code, though a tested one with its text is gone', async () => {
    const before = ts('function a(n) { return n.id; }', { a: 1 });
    expect(await findings(before, ts('function b(n) { return n.id; }'))).toEqual([]);
    expect(await findings(before, ts('function a(n) { return n.id; }'))).toEqual(['regressed a']);
  });
});
