import {
  lineAt,
  lineEnd,
  lineStart,
  type Adapter,
  type CommentHatch,
  type Hatch,
  type HatchFile,
  type NodeSpan,
  type SourceText,
  type SyntaxNode,
} from '@gauntlet/core';
import type { Outline } from '../outline.ts';
import type { Visitor } from '../pass.ts';
import { Placer, type Sighting } from './placer.ts';
import type { Span } from './subjects.ts';

const TEXT_LENGTH = 100;

export interface HatchSearch {
  readonly visitor: Visitor;
  /** Call it after the pass, with the sorted bounds of all comments, and those that it missed. */
  readonly finish: (comments: readonly number[], lost: readonly NodeSpan[]) => Hatch[];
}

export function searchForHatches(
  { hatches: rules, syntax }: Adapter,
  root: SyntaxNode,
  source: SourceText,
  outline: Outline,
): HatchSearch {
  if (!rules) return { visitor: [], finish: () => [] };
  const file = hatchFile(root, source.text, outline.module.traits.isTest);
  const sightings: Sighting[] = [];
  const readComment = ({ startIndex, endIndex }: NodeSpan): void => {
    const text = source.text.slice(startIndex, endIndex);
    for (const rule of rules.comments) {
      if (text.search(rule.pattern) !== -1)
        sightings.push(...directivesIn([startIndex, endIndex], text, rule));
    }
  };
  const finish: HatchSearch['finish'] = (comments, lost) => {
    lost.forEach(readComment);
    for (const found of rules.code.flatMap(({ find }) => find(file))) {
      sightings.push({ ...found, offset: found.offset ?? found.node.startIndex, at: found.node });
    }
    if (sightings.length === 0) return [];
    const placer = new Placer({ source, comments, outline, rules, syntax, file });
    return sightings
      .sort((a, b) => a.offset - b.offset)
      .flatMap((sighting) => {
        const placed = placer.place(sighting);
        return placed ? { ...describe(sighting, source), ...placed } : [];
      });
  };
  return { visitor: rules.commentTypes.map((type) => [type, readComment]), finish };
}

function hatchFile(root: SyntaxNode, text: string, isTest: boolean): HatchFile {
  const nodeAt = (offset: number): SyntaxNode =>
    root.descendantForIndex(offset, offset + 1) ?? root;
  const nodesAt = (pattern: RegExp): SyntaxNode[] =>
    Array.from(text.matchAll(pattern), ({ index }) => nodeAt(index));
  return { text, isTest, nodeAt, nodesAt };
}

function directivesIn(comment: Span, text: string, rule: CommentHatch): Sighting[] {
  return [...text.matchAll(rule.pattern)].flatMap((match) => {
    const rules = (rule.rules ?? listed)(match.groups?.rules ?? '');
    if (!rules) return [];
    const variant = (match[1] ?? '').toLowerCase().replace(/\s+/g, ' ');
    return {
      kind: rule.kind,
      directive: rule.directive.replace('$1', variant),
      reach: rule.reach,
      rules,
      offset: comment[0] + match.index + Math.max(0, match[0].search(/[\w@]/)),
      at: comment,
    };
  });
}

function listed(text: string): string[] {
  const names: string[] = text.match(/[^\s,'"]+/g) ?? [];
  return names.includes('all') ? [] : names;
}

function describe(
  { kind, directive, rules = [], offset, at }: Sighting,
  source: SourceText,
): Omit<Hatch, 'reach' | 'site' | 'context'> {
  const line = lineAt(source, offset);
  const [from, to] = 'id' in at ? [0, Infinity] : at;
  const start = Math.max(lineStart(source, line), from);
  const end = Math.min(lineEnd(source, line), to);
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
