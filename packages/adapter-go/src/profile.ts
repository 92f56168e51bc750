import { append, type CoverageFormat, type FileRecord, type Mark } from '@gauntlet/core';

/** A name may hold colons and spaces, so a row is anchored at its right. */
const ROW = /^(.+):(\d+)\.(\d+),(\d+)\.(\d+) \d+ (\d+)\s*$/;

export const coverProfile: CoverageFormat = {
  name: 'Go cover profile',
  recognises: (text) => /^\s*mode: (set|count|atomic)\b/.test(text),
  read(text) {
    const blocks = new Map<string, Mark[]>();
    const rows = text.split('\n');
    // A row that is cut inside its count still reads as a block. Go ends every row.
    if (rows.at(-1)?.trim()) throw new Error(`line ${rows.length} is cut off before its line end`);
    rows.forEach((row, index) => {
      // Profiles that were joined end to end repeat their header.
      if (row.trim() === '' || row.startsWith('mode: ')) return;
      const [, path, ...figures] = ROW.exec(row) ?? [];
      if (path === undefined) throw new Error(`line ${index + 1} is cut off or is not a block`);
      append(blocks, path, readBlock(figures.map(Number)));
    });
    return { roots: [], files: Array.from(blocks, toRecord) };
  },
};

function readBlock([line = 0, column = 0, endLine = 0, endColumn = 0, count = 0]: number[]): Mark {
  return {
    line,
    column: column - 1,
    end: { line: endLine, column: endColumn - 1 },
    hit: count > 0,
  };
}

function toRecord([path, statements]: [string, Mark[]]): FileRecord {
  return { path, measure: 'blocks', byteColumns: true, statements, branches: [], calls: [] };
}
