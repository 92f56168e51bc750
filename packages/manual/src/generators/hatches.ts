import { adapters } from '@gauntlet/cli';
import { groupBy, HATCH_KINDS, type HatchRules } from '@gauntlet/core';
import { code, table } from '../markdown.ts';
import type { Generator } from '../render.ts';

export const hatches: Generator = {
  file: 'docs/hatches.md',
  regions: {
    hatches: () =>
      adapters
        .flatMap(({ name, hatches: rules }) => (rules ? [`### ${name}`, spellingsOf(rules)] : []))
        .join('\n\n'),
  },
};

function spellingsOf(rules: HatchRules): string {
  const all = [...rules.code.flatMap(({ listed }) => listed), ...rules.comments];
  const rows = HATCH_KINDS.flatMap((kind) => {
    const ofKind = all.filter((entry) => entry.kind === kind);
    return [...groupBy(ofKind, ({ tools }) => tools)].map(([tools, entries]) => [
      code(kind),
      tools,
      entries.flatMap(({ spellings }) => spellings.map(code)).join(', '),
    ]);
  });
  return table(['Kind', 'Tools', 'Spellings'], rows);
}
