/** Coverage is in percent. */
export function crapScore(complexity: number, coverage: number): number {
  const gap = 100 - coverage;
  // Dividing last keeps round figures exact: 82.9, not 82.90000000000002.
  return (complexity * complexity * gap * gap * gap + complexity * 1e6) / 1e6;
}
