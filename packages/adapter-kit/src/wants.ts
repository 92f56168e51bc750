/** What a fixture expects of one function, or what was found of it. */
export type Row = Readonly<Record<string, string>>;

const WANT = /\bwant (.+?)(?:\s*\*\/.*)?$/;

/**
 * Reads `want` comments. Each stands on the line of the function that it describes, as in
 * `// want Stack.push cc=2 coverage=50`, with `|` between the functions of one line.
 */
export function wantsIn(path: string, text: string): Row[] {
  return text.split('\n').flatMap((line, index) => {
    const wants = WANT.exec(line)?.[1]?.split(' | ') ?? [];
    return wants.map((want) => {
      const [name = '', ...pairs] = want.split(/ (?=[\w-]+=)/);
      const values = pairs.map((pair) => pair.split('=') as [string, string]);
      return { at: `${path}:${index + 1}`, name, ...Object.fromEntries(values) };
    });
  });
}

/** Cuts each row down to the keys that its `want` names. A surplus row stays whole, and so fails. */
export function asWanted(found: readonly Row[], wanted: readonly Row[]): Row[] {
  const unclaimed = [...wanted];
  return found.map((row) => {
    const index = unclaimed.findIndex(({ at }) => at === row.at);
    const [want = row] = index === -1 ? [] : unclaimed.splice(index, 1);
    return Object.fromEntries(Object.keys(want).map((key) => [key, row[key] ?? 'no such key']));
  });
}
