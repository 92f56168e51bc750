/** Rounding never shows a false 0 or 100. */
export function percent(value: number | null): string {
  if (value === null) return '-';
  const shown = value > 0 && value < 100 ? Math.min(Math.max(value, 0.1), 99.9) : value;
  return `${shown.toFixed(1)}%`;
}

/** Control characters in a name could forge a line or drive the terminal, so they are escaped. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function place({
  file,
  line,
}: {
  readonly file: string;
  readonly line: number | null;
}): string {
  return line === null ? file : `${file}:${line}`;
}

export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Joins blocks of lines, with a blank line between those that have any. */
export function paragraphs(...blocks: readonly (readonly string[])[]): string {
  const present = blocks.filter((block) => block.length > 0);
  return `${present.map((block) => block.join('\n')).join('\n\n')}\n`;
}

/** Such as "3 → 5", or one figure where it did not change or has only one side. */
export function shift<State>(
  before: State | null,
  after: State | null,
  show: (state: State) => string,
): string {
  const states = [before, after].filter((state) => state !== null);
  return [...new Set(states.map(show))].join(' → ');
}
