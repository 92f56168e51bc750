import { expect, test } from 'vitest';
import { cobertura } from '../src/index.ts';

const LINES = '<lines><line number="3" hits="1"/><line hits="0" number="4"/></lines>';

function report(content: string, filename = 'a.py'): string {
  return `<coverage><packages><package><classes><class filename="${filename}">${content}</class></classes></package></packages></coverage>\r\n`;
}

test('tells itself from Clover, which has the same root', () => {
  expect(cobertura.recognises(report(LINES))).toBe(true);
  expect(cobertura.recognises('<coverage><project><package/></project></coverage>')).toBe(false);
});

test('reads the lines of a class once, and the calls of its methods', async () => {
  const method = '<method hits="0"><lines><line number="2" hits="0"/></lines></method>';
  const { files } = await cobertura.read(report(`<methods>${method}</methods>${LINES}`));
  expect(files[0]?.calls).toEqual([{ line: 2, hit: false }]);
  expect(files[0]?.statements).toEqual([
    { line: 3, hit: true },
    { line: 4, hit: false },
  ]);
});

test('resolves the escapes of XML, and no entity that the document declares', async () => {
  const doctype = '<!DOCTYPE coverage [<!ENTITY name "other">]>';
  const { files } = await cobertura.read(doctype + report(LINES, 'R&amp;D/&#246;&#xdf;&name;.py'));
  expect(files[0]?.path).toBe('R&D/öß&name;.py');
});

test.each([
  [report(LINES).slice(0, -20), 'cut off before </coverage>'],
  [report('<line number="x" hits="1"/>'), "a line's number is not a whole number"],
  [report('<line number="3"/>'), 'the hit count of line 3 is missing'],
  [report(LINES).replace('filename', 'name'), 'a class has no filename'],
])('refuses damage: %#', async (text, cause) => {
  await expect(cobertura.read(text)).rejects.toThrow(cause);
});
