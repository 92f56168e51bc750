import {
  each,
  lineAt,
  lineEnd,
  lineStart,
  type Adapter,
  type CommentHatch,
  type Hatch,
  type HatchFile,
  type SourceText,
  type SyntaxNode,
} from '@gauntlet/core';
import { Placer, type Sighting } from './hatch-places.ts';
import type { Outline } from './outline.ts';
import type { Visitor } from './pass.ts';

const TEXT_LENGTH = 100;

export interface HatchSearch {
  readonly visitor: Visitor;
  /** Call it after the pass, with the sorted bounds of the comments. */
  readonly finish: (comments: readonly number[]) => Hatch[];
}

export function searchForHatches(
  { hatches: rules, syntax }: Adapter,
  root: SyntaxNode,
  source: SourceText,
  outline: Outline,
): HatchSearch {
  if (!rules) return { visitor: {}, finish: () => [] };
  const file = hatchFile(root, source.text, outline.module.traits.isTest);
  const inComments: Sighting[] = [];
  const visitComment = (comment: SyntaxNode): void => {
    const text = source.text.slice(comment.startIndex, comment.endIndex);
    for (const rule of rules.comments) {
      if (text.search(rule.pattern) !== -1) inComments.push(...directivesIn(comment, text, rule));
    }
  };
  const finish = (comments: readonly number[]): Hatch[] => {
    const inCode = rules.code.flatMap(({ find }) => find(file));
    const sightings = [
      ...inComments,
      ...inCode.map((found) => ({ ...found, offset: found.node.startIndex, isComment: false })),
    ];
    if (sightings.length === 0) return [];
    const placer = new Placer({ root, source, comments, outline, rules, syntax, file });
    return sightings
      .sort((a, b) => a.offset - b.offset)
      .flatMap((sighting) => {
        const placed = placer.place(sighting);
        return placed ? { ...describe(sighting, source), ...placed } : [];
      });
  };
  return { visitor: each(rules.commentTypes, visitComment), finish };
}

function hatchFile(root: SyntaxNode, text: string, isTest: boolean): HatchFile {
  const nodesAt = (pattern: RegExp): SyntaxNode[] =>
    [...text.matchAll(pattern)].flatMap(
      ({ index }) => root.descendantForIndex(index, index + 1) ?? [],
    );
  return { text, isTest, nodesAt };
}

function directivesIn(node: SyntaxNode, text: string, rule: CommentHatch): Sighting[] {
  return [...text.matchAll(rule.pattern)].flatMap((match) => {
    const rules = (rule.rules ?? listed)(match.groups?.rules ?? '');
    if (!rules) return [];
    const variant = (match[1] ?? '').toLowerCase().replace(/\s+/g, ' ');
    return {
      kind: rule.kind,
      directive: rule.directive.replace('$1', variant),
      reach: rule.reach,
      rules,
      node,
      offset: node.startIndex + match.index + Math.max(0, match[0].search(/[\w@]/)),
      isComment: true,
    };
  });
}

function listed(text: string): string[] {
  const names: string[] = text.match(/[^\s,'"]+/g) ?? [];
  return names.includes('all') ? [] : names;
}

function describe(
  { kind, directive, rules = [], offset, node, isComment }: Sighting,
  source: SourceText,
): Omit<Hatch, 'reach' | 'site' | 'context'> {
  const line = lineAt(source, offset);
  const start = Math.max(lineStart(source, line), isComment ? node.startIndex : 0);
  const end = Math.min(lineEnd(source, line), isComment ? node.endIndex : Infinity);
  const text = excerpt(source.text.slice(start, end), offset - start);
  return { kind, line, offset, text, directive, rules: [...new Set(rules)].sort() };
}

/** Cuts a long line down to the part around a column. */
function excerpt(line: string, column: number): string {
  if (line.trim().length <= TEXT_LENGTH) return line.trim();
  const from = Math.max(0, column - TEXT_LENGTH / 2);
  const to = from + TEXT_LENGTH;
  const mark = (cut: string): string => (cut.trim() ? '…' : '');
  return mark(line.slice(0, from)) + line.slice(from, to).trim() + mark(line.slice(to));
}
