export type NonEmpty<Item> = [Item, ...Item[]];

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, NonEmpty<Item>> {
  const groups = new Map<Key, NonEmpty<Item>>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** Computes each key's value once. */
export function memoised<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** Orders by code unit, because a locale's order would differ between machines. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function byPosition(
  a: { readonly file: string; readonly line: number },
  b: { readonly file: string; readonly line: number },
): number {
  return compareText(a.file, b.file) || a.line - b.line;
}

export function ascending(a: number, b: number): number {
  return a - b;
}

/** Sorts in place. Most lists are in order already, and seeing that is far cheaper than a sort. */
export function inOrder(numbers: number[]): number[] {
  const isSorted = numbers.every(
    (number, index) => index === 0 || (numbers[index - 1] ?? 0) <= number,
  );
  return isSorted ? numbers : numbers.sort(ascending);
}

/** How many of the sorted numbers are at most `limit`. */
export function countUpTo(sorted: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? Infinity) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items less one for each of the others with the same key. */
export function without<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const left = groupBy(others, keyOf);
  return items.filter((item) => !left.get(keyOf(item))?.pop());
}
