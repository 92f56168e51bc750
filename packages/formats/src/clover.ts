import type { CoverageFormat, FileRecord, Mark } from '@gauntlet/core';
import { outcomes, wholeNumber } from './marks.ts';
import { attribute, readXml, tagsIn, unescapeXml, type XmlElement } from './xml.ts';

const numberOf = attribute('num');
const typeOf = attribute('type');
const countOf = attribute('count');
const takenOf = attribute('truecount');
const notTakenOf = attribute('falsecount');

export const clover: CoverageFormat = {
  name: 'Clover',
  recognises: (text) => /<coverage[\s>][^]*?<project\b/.test(text.slice(0, 4096)),
  async read(text) {
    const find = await readXml(text, { root: 'coverage', raw: 'file' });
    return { roots: [], files: find('file').map(readFile) };
  },
};

function readFile(element: XmlElement): FileRecord {
  const path = element['@path'] ?? element['@name'];
  if (path === undefined) throw new Error('a file has no name');
  const statements: Mark[] = [];
  const branches: Mark[] = [];
  const calls: Mark[] = [];
  for (const tag of tagsIn(element['#text'] ?? '', 'line')) {
    const line = wholeNumber(numberOf(tag), "a line's number");
    const hit = wholeNumber(countOf(tag), 'the count', line) > 0;
    const type = typeOf(tag);
    (type === 'method' ? calls : statements).push({ line, hit });
    if (type === 'cond') {
      const taken = wholeNumber(takenOf(tag), 'the truecount', line);
      const notTaken = wholeNumber(notTakenOf(tag), 'the falsecount', line);
      branches.push(...outcomes(line, taken, taken + notTaken));
    }
  }
  return { path: unescapeXml(path), measure: 'lines', statements, branches, calls };
}
