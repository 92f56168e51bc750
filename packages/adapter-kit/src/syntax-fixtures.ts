import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { complexityOf, isScored, type Adapter, type Unit } from '@gauntlet/core';
import { expect, test } from 'vitest';
import { factsOf } from './facts.ts';
import { asWanted, wantsIn, type Row } from './wants.ts';

/** One test for each file in a folder. Every unit needs a `want`, and every `want` a unit. */
export function testSyntaxFixtures(adapter: Adapter, folder: string): void {
  test.each(readdirSync(folder))('%s', async (name) => {
    const text = readFileSync(join(folder, name), 'utf8');
    const { units } = await factsOf(adapter, name, text);
    const found = units
      .filter(isScored)
      .sort((a, b) => a.line - b.line)
      .map((unit) => describe(name, unit));
    const wanted = wantsIn(name, text);
    expect(wanted).not.toEqual([]);
    expect(asWanted(found, wanted)).toEqual(wanted);
  });
}

function describe(path: string, unit: Unit): Row {
  return {
    at: `${path}:${unit.line}`,
    name: unit.name,
    kind: unit.kind,
    cc: String(complexityOf(unit)),
    cognitive: String(unit.cognitive),
    statements: String(unit.statements.length),
    public: String(unit.isPublic),
    conditional: String(unit.isConditional),
  };
}
