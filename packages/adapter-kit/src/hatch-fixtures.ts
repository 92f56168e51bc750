import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Adapter, Hatch } from '@gauntlet/core';
import { analyse } from '@gauntlet/syntax';
import { expect, test } from 'vitest';
import { factsOf } from './facts.ts';
import { asWanted, wantsIn, type Row } from './wants.ts';

/**
 * One test for each file in a folder, and one for the comments that the manual lists. A `want`
 * stands on the line after its hatch, as in `// want skip reach=1`, since a directive's own line
 * has no room for it. `preamble` is what a file needs before its first comment.
 */
export function testHatchFixtures(adapter: Adapter, folder: string, preamble = ''): void {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  test.each(names.filter((name) => name.includes('.')))('%s', async (name) => {
    const text = readFileSync(join(folder, name), 'utf8');
    const { hatches } = await factsOf(adapter, name.replaceAll('\\', '/'), text);
    const found = hatches.map((hatch) => describe(name, hatch));
    const wanted = wantsIn(name, text.slice(text.indexOf('\n') + 1));
    expect(wanted).not.toEqual([]);
    expect(asWanted(found, wanted)).toEqual(wanted);
  });

  const path = `a${adapter.dialects[0]?.extensions[0]}`;
  const listed = (adapter.hatches?.comments ?? []).flatMap(({ kind, spellings }) =>
    spellings.map((spelling) => [spelling, kind] as const),
  );
  test.each(listed)('%s counts once, as %s', async (spelling, kind) => {
    const analysis = await analyse(adapter, {
      path,
      text: `${preamble}${spelling}\n`,
      isTest: true,
    });
    expect(analysis).toMatchObject({ facts: { hatches: [{ kind, text: spelling }] } });
  });
}

function describe(path: string, { line, kind, directive, reach, rules, site }: Hatch): Row {
  return {
    at: `${path}:${line}`,
    name: kind,
    directive,
    reach: String(reach),
    rules: rules.join() || 'all',
    site,
  };
}
