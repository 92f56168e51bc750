/** Syntax that a grammar rejects, and what to parse in its place. Shorter text is padded. */
export type Swap = readonly [pattern: RegExp, standIn: string | ((found: string) => string)];

/** Makes each swap in turn, and keeps every offset. */
export function swapAll(text: string, swaps: readonly Swap[]): string {
  return swaps.reduce(
    (swapped, [pattern, standIn]) =>
      swapped.replace(pattern, (found) =>
        (typeof standIn === 'string' ? standIn : standIn(found)).padEnd(found.length),
      ),
    text,
  );
}

export function blank(text: string): string {
  return ' '.repeat(text.length);
}
