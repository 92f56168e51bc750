import { childOfType, field, type HatchFile, type SyntaxNode } from '@gauntlet/core';

/** Modules that offer another's names. */
const SAME_AS = /^(?:(typing)_extensions|(unittest)\.case|(unittest)2)\b/;

/** Resolves a file's names to the modules that they come from. */
export class Imports {
  /** Each local name with its full one. */
  readonly names = new Map<string, string>();
  readonly #wildcards: string[] = [];

  constructor({ nodesAt }: HatchFile) {
    for (const { type, parent } of nodesAt(/\bimport\b/g)) {
      if (type === 'import' && parent) this.#read(parent);
    }
  }

  /** What a dotted name may stand for. `import *` leaves more than one answer. */
  resolve(dotted: string): string[] {
    const [head = '', ...members] = dotted.replace(/[\s\\()]/g, '').split('.');
    const known = this.names.get(head);
    const heads = known ? [known] : [head, ...this.#wildcards.map((from) => `${from}.${head}`)];
    return heads.map((full) => [full, ...members].join('.').replace(SAME_AS, '$1$2$3'));
  }

  #read(statement: SyntaxNode): void {
    const from = field(statement, 'module_name')?.text;
    if (from && childOfType(statement, 'wildcard_import')) this.#wildcards.push(from);
    for (const item of statement.childrenForFieldName('name')) {
      const { text: name } = field(item, 'name') ?? item;
      const local = field(item, 'alias')?.text ?? name;
      // The first wins, as a later import of the same name is a fallback for it.
      if (!this.names.has(local)) this.names.set(local, from ? `${from}.${name}` : name);
    }
  }
}
