import {
  REACH,
  type FoundHatch,
  type HatchFile,
  type HatchKind,
  type HatchPlace,
  type HatchRules,
  type SyntaxNode,
} from '@gauntlet/core';

/** One attribute, on its own or as an argument of `cfg_attr`. */
interface Attribute {
  /** Without whitespace, such as `allow(dead_code)`. */
  readonly text: string;
  readonly isInner: boolean;
  /** The predicates of the `cfg_attr`s around it. */
  readonly conditions: readonly string[];
}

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

const FIRST_WORDS =
  /(?<=[[,]\s*)(?:allow|expect|ignore|(?:no_)?coverage|tarpaulin|cfg(?=\s*\(\s*(?:false|any\s*\(\s*\)|not\s*\(\s*tarpaulin)))\b/g;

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
  decoration: 'attribute_item',
};

function find({ nodesAt }: HatchFile): FoundHatch[] {
  return nodesAt(FIRST_WORDS).flatMap((node) => {
    const attribute = node.type === 'identifier' ? attributeAt(node) : undefined;
    const form = attribute && FORMS.find(({ pattern }) => pattern.test(attribute.text));
    if (!form) return [];
    const lints = form.pattern.exec(attribute.text)?.groups?.lints;
    return {
      kind: form.kind,
      directive: `#${attribute.isInner ? '!' : ''}[${form.name}]`,
      // A test that is ignored on one platform is widened by ignoring it on more.
      rules: form.kind === 'skip' ? attribute.conditions : lintsIn(lints ?? ''),
      reach: (place) => (form.isForTests && !place.isInTest ? undefined : reach(place, attribute)),
      node,
    };
  });
}

/** Reads tokens rather than nodes, because an attribute inside a macro is only tokens. */
function attributeAt(word: SyntaxNode): Attribute | undefined {
  const start = word.parent?.type === 'scoped_identifier' ? word.parent : word;
  const conditions: string[] = [];
  let list = start.parent;
  while (list?.previousSibling?.text === 'cfg_attr') {
    conditions.push(argumentFrom(list.child(1)));
    list = list.parent;
  }
  const before = list?.type === 'attribute' ? list.previousSibling : list;
  const mark = before?.text.startsWith('[') ? before.previousSibling?.text : undefined;
  const isInner = mark === '!' && before?.previousSibling?.previousSibling?.text === '#';
  return mark === '#' || isInner ? { text: argumentFrom(start), isInner, conditions } : undefined;
}

function argumentFrom(first: SyntaxNode | null): string {
  let text = '';
  for (let token = first; token && !/^[,)\]]$/.test(token.type); token = token.nextSibling) {
    text += token.text;
  }
  return text.replace(/"(?:\\[^]|[^"\\])*"|\/\/.*|\/\*[^]*?\*\/|\s/g, (part) =>
    part.startsWith('"') ? part.replace(/\s/g, '') : '',
  );
}

function lintsIn(list: string): string[] {
  return list.replace(/reason=r?#*"(?:\\.|[^"\\])*"#*/, '').match(/[\w:$]+/g) ?? [];
}

function reach({ subject, extent }: HatchPlace, { isInner }: Attribute): number {
  if (isInner && subject.type === 'source_file') return REACH.file;
  return Math.max(extent, subject.type.endsWith('_item') ? REACH.item : REACH.line);
}
