/** A path as one word of a shell command, which no tool takes for a flag. */
export function shellPath(path: string): string {
  return shellWord(`./${path}`);
}

export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
