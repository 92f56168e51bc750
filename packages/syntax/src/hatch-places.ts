import {
  ANONYMOUS_NAME,
  countUpTo,
  field,
  MODULE_NAME,
  REACH,
  type FoundHatch,
  type Hatch,
  type HatchFile,
  type HatchPlace,
  type HatchRules,
  type SourceText,
  type SyntaxNode,
  type SyntaxRules,
} from '@gauntlet/core';
import { fingerprinter } from './fingerprint.ts';
import { bodyOf, codeAfter, codeBefore, lineageOf, subjectOf } from './hatch-subjects.ts';
import type { Draft, Outline } from './outline.ts';

export interface Sighting extends FoundHatch {
  readonly offset: number;
  readonly isComment: boolean;
}

interface Surroundings {
  readonly root: SyntaxNode;
  readonly source: SourceText;
  readonly comments: readonly number[];
  readonly outline: Outline;
  readonly rules: HatchRules;
  readonly syntax: SyntaxRules;
  readonly file: HatchFile;
}

type Span = readonly [start: number, end: number];

/** Works out where in a file each hatch belongs, and what code it applies to. */
export class Placer {
  readonly #in: Surroundings;
  readonly #functions: readonly Draft[];
  readonly #starts: readonly number[];
  readonly #fingerprint: ReturnType<typeof fingerprinter>;
  #titleOf: ((node: SyntaxNode) => SyntaxNode | undefined) | undefined;

  constructor(surroundings: Surroundings) {
    const { outline, source, comments, root } = surroundings;
    this.#in = surroundings;
    this.#functions = outline.drafts.filter(({ kind }) => kind === 'function');
    this.#starts = this.#functions.map(({ start }) => start);
    this.#fingerprint = fingerprinter(source.text, comments, root.tree.language);
  }

  place(sighting: Sighting): Pick<Hatch, 'reach' | 'site' | 'context'> | undefined {
    const { root, source, rules } = this.#in;
    const { anchor, ...position } = this.#positionOf(sighting);
    const subject = subjectOf(lineageOf(root, anchor), rules);
    const declared = this.#declaredBy(subject);
    const place: HatchPlace = {
      ...position,
      node: sighting.node,
      subject,
      extent: declared ? REACH.item : this.#extentOf(subject),
      isInTest: countUpTo(this.#in.outline.testSpans, subject.startIndex) % 2 === 1,
      isClosedBy: (closing) => this.#commentsAfter(sighting.offset).some((c) => closing.test(c)),
    };
    const reach = typeof sighting.reach === 'number' ? sighting.reach : sighting.reach(place);
    if (reach === undefined || (sighting.kind === 'any' && place.isInTest)) return undefined;
    if (reach === REACH.file) {
      return { reach, site: MODULE_NAME, context: this.#hash([0, source.text.length]) };
    }
    const owner = declared ?? this.#functionAt(subject.startIndex);
    const titles = sighting.kind === 'any' ? [] : this.#titlesAround(subject, anchor);
    return {
      reach,
      site: titles.map(plainTitle).join(' > ') || (owner?.name ?? MODULE_NAME),
      context: this.#hash(appliedSpan(sighting, subject, owner, titles.at(-1))),
    };
  }

  /** A comment that ends a line of code applies to that code, and any other to what follows. */
  #positionOf({ node, isComment }: Sighting): Position {
    if (!isComment) return { anchor: node, startsLine: false, startsFile: false };
    const { root, source, comments } = this.#in;
    const before = codeBefore(source.text, comments, node.startIndex);
    const startsLine = before < 0 || source.text.slice(before, node.startIndex).includes('\n');
    const after = codeAfter(source.text, comments, node.endIndex);
    const leadsCode = /^.*[\w$(]$/.test(source.text.slice(node.endIndex, after + 1));
    const at = startsLine || leadsCode ? after : before;
    const anchor = root.descendantForIndex(at, at + 1) ?? root;
    return { anchor, startsLine, startsFile: before < 0 };
  }

  /** The function that a node declares, or binds to a name. */
  #declaredBy(subject: SyntaxNode): Draft | undefined {
    const first = this.#functions[countUpTo(this.#starts, subject.startIndex - 1)];
    if (!first || first.name.endsWith(ANONYMOUS_NAME) || !subject.parent) return undefined;
    const isInHead = first.start < (bodyOf(subject)?.startIndex ?? subject.endIndex);
    const rest = this.#in.source.text.slice(first.end, subject.endIndex);
    return isInHead && /^\s*;?$/.test(rest) ? first : undefined;
  }

  #functionAt(offset: number): Draft | undefined {
    let draft = this.#functions[countUpTo(this.#starts, offset) - 1];
    while (draft && (draft.kind !== 'function' || draft.end <= offset)) draft = draft.parent;
    return draft;
  }

  #extentOf(subject: SyntaxNode): number {
    return subject.type in this.#in.syntax.scopes ? REACH.block : REACH.line;
  }

  /** Outermost first. A test's own statement counts as inside it. */
  #titlesAround(subject: SyntaxNode, anchor: SyntaxNode): SyntaxNode[] {
    const { root, rules, file } = this.#in;
    const titleOf = (this.#titleOf ??= rules.titles?.(file));
    if (!titleOf) return [];
    const inner = subject.endIndex > anchor.startIndex && subject.startIndex <= anchor.startIndex;
    const titles = lineageOf(root, inner ? anchor : subject).flatMap((node) => titleOf(node) ?? []);
    return [...new Map(titles.map((title) => [title.id, title])).values()];
  }

  #commentsAfter(offset: number): string[] {
    const { comments, source } = this.#in;
    return comments.flatMap((start, index) =>
      index % 2 === 0 && start > offset ? source.text.slice(start, comments[index + 1]) : [],
    );
  }

  #hash([contentStart, end]: Span): string {
    const { module } = this.#in.outline;
    const span = { contentStart, end, statements: [], branches: [] };
    return this.#fingerprint({ ...module, ...span, kind: 'function' }, []).hash;
  }
}

interface Position extends Pick<HatchPlace, 'startsLine' | 'startsFile'> {
  readonly anchor: SyntaxNode;
}

/** Leaves out the name of a function or test, so that a hatch is known again after a rename. */
function appliedSpan(
  { kind }: Sighting,
  subject: SyntaxNode,
  owner: Draft | undefined,
  title: SyntaxNode | undefined,
): Span {
  const { startIndex: start, endIndex: end } = subject;
  if (title && title.startIndex >= start) return [title.endIndex, end];
  const body = bodyOf(subject);
  const name = body && kind !== 'any' ? field(subject, 'name') : null;
  if (name) return [name.endIndex, end];
  // Calls that skip look alike. What they keep from running tells them apart.
  if (kind === 'skip' && owner) return [start, Math.max(end, owner.end)];
  return [start, body?.startIndex ?? end];
}

function plainTitle({ text }: SyntaxNode): string {
  return text
    .replace(/^(['"`])([^]*)\1$/, '$2')
    .replace(/\\(?=['"`])/g, '')
    .replace(/\s+/g, ' ');
}
