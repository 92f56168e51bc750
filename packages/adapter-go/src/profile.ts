import { append, type CoverageFormat, type FileRecord, type Mark } from '@gauntlet/core';

/** Where a block starts and ends, its number of statements, and how often it ran. */
const FIGURES = /^:(\d+)\.(\d+),(\d+)\.(\d+) \d+ (\d+)\s*$/;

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
      // A name may hold colons and spaces.
      const nameEnd = row.lastIndexOf(':');
      const figures = nameEnd > 0 && FIGURES.exec(row.slice(nameEnd));
      if (!figures) throw new Error(`line ${index + 1} is cut off or is not a block`);
      append(blocks, row.slice(0, nameEnd), readBlock(figures));
    });
    return { roots: [], files: Array.from(blocks, toRecord) };
  },
};

function readBlock(figures: RegExpExecArray): Mark {
  return {
    line: Number(figures[1]),
    column: Number(figures[2]) - 1,
    end: { line: Number(figures[3]), column: Number(figures[4]) - 1 },
    hit: Number(figures[5]) > 0,
  };
}

function toRecord([path, statements]: [string, Mark[]]): FileRecord {
  return { path, measure: 'blocks', byteColumns: true, statements, branches: [], calls: [] };
}
