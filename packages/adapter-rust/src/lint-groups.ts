import { ruleGroup } from '@gauntlet/core';

const CLIPPY_ALL = ['complexity', 'correctness', 'perf', 'style', 'suspicious'];
const CLIPPY_GROUPS = [...CLIPPY_ALL, 'cargo', 'nursery', 'pedantic', 'restriction'];

const GROUPS = new Map<string, readonly string[]>([
  ['clippy::all', CLIPPY_ALL.map(clippyGroup)],
  ...CLIPPY_GROUPS.map((name) => [`clippy::${name}`, [clippyGroup(name)]] as const),
  ['nonstandard_style', ['non_camel_case_types', 'non_snake_case', 'non_upper_case_globals']],
  [
    'unused',
    [
      ruleGroup('unused', 'unused_'),
      'dead_code',
      'map_unit_fn',
      'path_statements',
      'redundant_semicolons',
      'unreachable_code',
      'unreachable_patterns',
    ],
  ],
]);

/** The rules that a name in `#[allow]` stands for. */
export function membersOf(lint: string): readonly string[] {
  return GROUPS.get(lint) ?? [lint];
}

function clippyGroup(name: string): string {
  return ruleGroup(name, 'clippy::');
}
