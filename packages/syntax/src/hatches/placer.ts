import {
  ancestorsOf,
  ANONYMOUS_NAME,
  countUpTo,
  isWithin,
  lineAt,
  lineStart,
  MODULE_NAME,
  parentOf,
  REACH,
  TITLE_SEPARATOR,
  type FoundHatch,
  type Hatch,
  type HatchFile,
  type HatchPlace,
  type HatchRules,
  type SourceText,
  type SyntaxNode,
  type SyntaxRules,
} from '@gauntlet/core';
import type { Draft, Outline } from '../outline.ts';
import { codeAfter, codeBefore, commentRuns } from './comments.ts';
import { appliedSpan, contextHasher } from './context.ts';
import { bodyOf, subjectOf, type Span } from './subjects.ts';

export interface Sighting extends Omit<FoundHatch, 'node'> {
  readonly offset: number;
  /** A node of the code that it applies to, or the comment that holds it. */
  readonly at: SyntaxNode | Span;
}

interface Surroundings {
  readonly source: SourceText;
  readonly comments: readonly number[];
  readonly outline: Outline;
  readonly rules: HatchRules;
  readonly syntax: SyntaxRules;
  readonly file: HatchFile;
}

interface Position extends Pick<HatchPlace, 'startsLine' | 'startsFile' | 'isIndented'> {
  readonly anchor: SyntaxNode;
  /** The innermost function that it is written in, or directly before. */
  readonly inner: Draft | undefined;
}

/** Works out where in a file each hatch belongs, and what code it applies to. */
export class Placer {
  readonly #surroundings: Surroundings;
  readonly #functions: readonly Draft[];
  readonly #starts: readonly number[];
  readonly #hash: (span: Span) => string;
  readonly #commentRuns: readonly number[];
  /** Where the last comment that each pattern matches starts, or -1. */
  readonly #lastComments = new Map<string, number>();
  #titleOf: ((node: SyntaxNode) => SyntaxNode | undefined) | undefined;

  constructor(surroundings: Surroundings) {
    const { outline, source, comments } = surroundings;
    this.#surroundings = surroundings;
    this.#functions = outline.drafts.filter(({ kind }) => kind === 'function');
    this.#starts = this.#functions.map(({ start }) => start);
    this.#hash = contextHasher(source.text, comments);
    this.#commentRuns = commentRuns(source.text, comments);
  }

  place(sighting: Sighting): Pick<Hatch, 'reach' | 'site' | 'context'> | undefined {
    const { source, rules, outline } = this.#surroundings;
    const { anchor, inner, ...position } = this.#positionOf(sighting);
    const subject = subjectOf(anchor, rules);
    const declared = inner && inner.start > subject.startIndex ? inner : this.#declaredBy(subject);
    const place: HatchPlace = {
      ...position,
      subject,
      extent: declared ? REACH.item : this.#extentOf(subject),
      isInTest: isWithin(outline.testSpans, subject.startIndex),
      isClosedBy: (closing) => this.#lastComment(closing) > sighting.offset,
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
      site: titles.map(plainTitle).join(TITLE_SEPARATOR) || (owner?.name ?? MODULE_NAME),
      context: this.#hash(appliedSpan(sighting.kind, subject, owner, titles.at(-1))),
    };
  }

  /** A comment that ends a line of code applies to that code, and any other to what follows. */
  #positionOf({ at }: Sighting): Position {
    if ('id' in at) {
      const inner = this.#functionAt(at.startIndex);
      return { anchor: at, inner, startsLine: false, startsFile: false, isIndented: false };
    }
    const { file, source } = this.#surroundings;
    const [start, end] = at;
    const indentStart = lineStart(source, lineAt(source, start));
    const before = codeBefore(source.text, this.#commentRuns, start);
    const after = codeAfter(source.text, this.#commentRuns, end);
    const startsLine = before < indentStart;
    const leads = startsLine || /^.*[\w$(]$/.test(source.text.slice(end, after + 1));
    const next = this.#functionAt(after);
    return {
      anchor: file.nodeAt(leads ? after : before),
      inner: leads && next?.start === after ? next : undefined,
      startsLine,
      startsFile: before < 0,
      isIndented: start > indentStart,
    };
  }

  /** The function that a node declares, or binds to a name. */
  #declaredBy(subject: SyntaxNode): Draft | undefined {
    const first = this.#functions[countUpTo(this.#starts, subject.startIndex - 1)];
    if (!first || first.name.endsWith(ANONYMOUS_NAME) || !parentOf(subject)) return undefined;
    const isInHead = first.start < (bodyOf(subject)?.startIndex ?? subject.endIndex);
    const { source } = this.#surroundings;
    const next = codeAfter(source.text, this.#commentRuns, first.end);
    const isLast = next >= subject.endIndex || source.text[next] === ';';
    return isInHead && isLast ? first : undefined;
  }

  #functionAt(offset: number): Draft | undefined {
    let draft = this.#functions[countUpTo(this.#starts, offset) - 1];
    while (draft && (draft.kind !== 'function' || draft.end <= offset)) draft = draft.parent;
    return draft;
  }

  #extentOf(subject: SyntaxNode): number {
    return subject.type in this.#surroundings.syntax.scopes ? REACH.block : REACH.line;
  }

  /** Outermost first. A test's own statement counts as inside it. */
  #titlesAround(subject: SyntaxNode, anchor: SyntaxNode): SyntaxNode[] {
    const { rules, file } = this.#surroundings;
    const titleOf = (this.#titleOf ??= rules.titles?.(file));
    if (!titleOf) return [];
    const isInside =
      subject.endIndex > anchor.startIndex && subject.startIndex <= anchor.startIndex;
    const inner = isInside ? anchor : subject;
    const titles = [...ancestorsOf(inner).reverse(), inner].flatMap((node) => titleOf(node) ?? []);
    return [...new Map(titles.map((title) => [title.id, title])).values()];
  }

  #lastComment(pattern: RegExp): number {
    const { comments, source } = this.#surroundings;
    const isMatch = (start: number, index: number): boolean =>
      index % 2 === 0 && pattern.test(source.text.slice(start, comments[index + 1]));
    const last = this.#lastComments.get(String(pattern)) ?? comments.findLast(isMatch) ?? -1;
    this.#lastComments.set(String(pattern), last);
    return last;
  }
}

function plainTitle({ text }: SyntaxNode): string {
  return text
    .replace(/^(['"`])([^]*)\1$/, '$2')
    .replace(/\\(?=['"`])/g, '')
    .replace(/\s+/g, ' ');
}
