import {
  REACH,
  type FoundHatch,
  type HatchFile,
  type HatchKind,
  type HatchPlace,
  type HatchRules,
} from '@gauntlet/core';
import { attributesIn, type Attribute } from './attribute-text.ts';
import { membersOf } from './lint-groups.ts';

interface Form {
  readonly kind: HatchKind;
  readonly name: string;
  readonly pattern: RegExp;
  readonly isForTests?: boolean;
}

const FORMS: readonly Form[] = [
  { kind: 'lint-suppression', name: 'allow', pattern: /^allow\((?<lints>.*)\)$/ },
  { kind: 'lint-suppression', name: 'expect', pattern: /^expect\((?<lints>.*)\)$/ },
  { kind: 'coverage-ignore', name: 'coverage(off)', pattern: /^(coverage\(off\)|no_coverage)$/ },
  { kind: 'coverage-ignore', name: 'tarpaulin::skip', pattern: /^tarpaulin::skip$/ },
  {
    kind: 'coverage-ignore',
    name: 'cfg(not(tarpaulin_include))',
    pattern: /^cfg\(not\(tarpaulin(_include)?\)\)$/,
  },
  { kind: 'skip', name: 'ignore', pattern: /^ignore($|=)/ },
  { kind: 'skip', name: 'cfg(false)', pattern: /^cfg\((any\(\)|false)\)$/, isForTests: true },
];

const MAY_HOLD_ONE =
  /[[,]\s*(?:(?:allow|expect|coverage)\s*\(|ignore\b|no_coverage)|tarpaulin|\(\s*(?:false|any\s*\(\s*\))\s*\)\s*\]/;

const TOOLS: Partial<Record<HatchKind, string>> = {
  'lint-suppression': 'rustc, Clippy',
  'coverage-ignore': 'llvm-cov, Tarpaulin',
};

export const hatches: HatchRules = {
  commentTypes: [],
  comments: [],
  code: [
    {
      listed: FORMS.map(({ kind, name }) => ({
        kind,
        tools: TOOLS[kind] ?? 'cargo test',
        spellings: [`#[${name}]`],
      })),
      find,
    },
  ],
  subjects: /(?<!attribute)_item$|_(statement|declaration|definition)$|^(parameter|match_arm)$/,
};

function find({ text, nodeAt }: HatchFile): FoundHatch[] {
  if (!MAY_HOLD_ONE.test(text)) return [];
  return attributesIn(text).flatMap((attribute) => {
    const form = FORMS.find(({ pattern }) => pattern.test(attribute.code));
    if (!form) return [];
    const lints = form.pattern.exec(attribute.code)?.groups?.lints?.split(',') ?? [];
    return {
      kind: form.kind,
      directive: `#${attribute.isInner ? '!' : ''}[${form.name}]`,
      // A test that is ignored on one platform is widened by ignoring it on more.
      rules: form.kind === 'skip' ? attribute.conditions : lintsAmong(lints),
      reach: (place) => (form.isForTests && !place.isInTest ? undefined : reach(place, attribute)),
      offset: attribute.offset,
      node: nodeAt(attribute.appliesAt),
    };
  });
}

/** `warnings` stands for every lint, so naming one in its place is a fall. */
function lintsAmong(list: readonly string[]): string[] {
  const lints = list.filter((item) => item !== '' && !item.startsWith('reason='));
  return lints.includes('warnings') ? [] : lints.flatMap(membersOf);
}

function reach({ subject, extent }: HatchPlace, { isInner }: Attribute): number {
  if (isInner && subject.type === 'source_file') return REACH.file;
  return Math.max(extent, subject.type.endsWith('_item') ? REACH.item : REACH.line);
}
