/** The build keeps this file apart, because precompiled code has no `import()` of its own. */
export function importModule(url: string): Promise<unknown> {
  return import(url);
}
