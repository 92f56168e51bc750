import { countUpTo } from './collections.ts';

/** A file's text, with `\n` line ends. Lines count from 1; offsets are UTF-16 units from 0. */
export interface SourceText {
  readonly text: string;
  readonly lineStarts: readonly number[];
}

export function normaliseLineEnds(text: string, lineEnds = /\r\n?/g): string {
  return text.includes('\r') ? text.replace(lineEnds, '\n') : text;
}

export function sourceText(text: string): SourceText {
  const lineStarts = [0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) {
    lineStarts.push(at + 1);
  }
  return { text, lineStarts };
}

export function lineCount({ text, lineStarts }: SourceText): number {
  return lineStarts.length - Number(text.endsWith('\n'));
}

export function lineAt(source: SourceText, offset: number): number {
  return countUpTo(source.lineStarts, offset);
}

export function lineStart({ text, lineStarts }: SourceText, line: number): number {
  return lineStarts[line - 1] ?? text.length;
}

export function lineEnd({ text, lineStarts }: SourceText, line: number): number {
  return (lineStarts[line] ?? text.length + 1) - 1;
}

export function lineText(source: SourceText, line: number): string {
  return source.text.slice(lineStart(source, line), lineEnd(source, line));
}

/** The offset of a line's first visible character, or of its end when it is blank. */
export function indentEnd(source: SourceText, line: number): number {
  const end = lineEnd(source, line);
  let at = lineStart(source, line);
  while (at < end && source.text.charCodeAt(at) <= 32) at++;
  return at;
}
