import type { CoverageFormat, FileRecord, Mark } from '@gauntlet/core';
import { outcomes, wholeNumber } from './marks.ts';
import { attribute, readXml, tagsIn, unescapeXml, type XmlElement } from './xml.ts';

const numberOf = attribute('number');
const hitsOf = attribute('hits');
const conditionsOf = attribute('condition-coverage');
const missingBranchesOf = attribute('missing-branches');

export const cobertura: CoverageFormat = {
  name: 'Cobertura',
  recognises: (text) => /<coverage[\s>][^]*?<(sources|packages)\b/.test(text.slice(0, 4096)),
  async read(text) {
    const find = await readXml(text, { root: 'coverage', raw: 'class' });
    return {
      roots: find('source').map((source) => unescapeXml(source['#text'] ?? '')),
      files: find('class').map(readClass),
    };
  },
};

function readClass(element: XmlElement): FileRecord {
  const path = element['@filename'];
  if (path === undefined) throw new Error('a class has no filename');
  const content = element['#text'] ?? '';
  // The lines under methods repeat those of the class.
  const methodsEnd = Math.max(content.lastIndexOf('</methods>'), 0);
  const statements: Mark[] = [];
  const branches: Mark[] = [];
  const calls = methodCalls(content.slice(0, methodsEnd));
  for (const tag of tagsIn(content.slice(methodsEnd), 'line')) {
    const { line, hit } = readLine(tag);
    statements.push({ line, hit });
    const [, taken, total] = /\((\d+)\/(\d+)\)/.exec(conditionsOf(tag) ?? '') ?? [];
    if (total) branches.push(...outcomes(line, Number(taken), Number(total)));
    // A function on one line that never exits was never called.
    if (total && missingBranchesOf(tag)?.includes('exit')) calls.push({ line, hit: false });
  }
  return { path: unescapeXml(path), measure: 'lines', statements, branches, calls };
}

function readLine(tag: string): Mark {
  const line = wholeNumber(numberOf(tag), "a line's number");
  return { line, hit: wholeNumber(hitsOf(tag), `the hit count of line ${line}`) > 0 };
}

/** istanbul counts each method's calls, and lists its first line alone. */
function methodCalls(methods: string): Mark[] {
  return methods.split('</method>').flatMap((content) => {
    const [method = ''] = tagsIn(content, 'method');
    const [firstLine] = tagsIn(content, 'line');
    return hitsOf(method) !== undefined && firstLine ? [readLine(firstLine)] : [];
  });
}
