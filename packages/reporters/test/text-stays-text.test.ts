import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { printable } from '../src/index.ts';
import { checked, finding, render } from './reports.ts';

const PIECES = [
  ...['</script>', '<!--', '<img src=x>', '</details>', '&lt;', '@team', '#12', ':tada:', '$x$'],
  ...['[a](b)', 'www.example.com', '**', '_', '~~', '`', '``', '|', '\\', '{0}', '$&', '__proto__'],
  ...[
    '\n',
    '\r',
    '\n::error::',
    '%0A',
    '::',
    ',',
    '\x1b[31m',
    '\u2028',
    '\u202e',
    ' ',
    'é',
    'word',
  ],
];
const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
  .map((pieces) => pieces.join(''))
  .filter((joined) => joined.trim() !== '');

function forAnyNames(check: (names: Record<'file' | 'func' | 'reason', string>) => Promise<void>) {
  const names = fc.record({ file: text, func: text, reason: text });
  return () => fc.assert(fc.asyncProperty(names, check), { seed: 5, numRuns: 150 });
}

const tame = checked([finding()]);
const parser = new MarkdownIt({ html: true, linkify: true });

/** Everything but words: the blocks, the tags, the links and the emphasis. */
function markupOf(markdown: string) {
  return parser
    .parse(markdown, {})
    .flatMap((token) => token.children ?? token)
    .filter(({ type }) => type !== 'text' && type !== 'code_inline')
    .map(({ type, content }) => type + content);
}

test(
  'in markdown, names add no markup, and nothing that a forge would link stands outside code',
  forAnyNames(async (names) => {
    const comment = await render('pr-comment', checked([finding(names)]));
    expect(markupOf(comment)).toEqual(markupOf(await render('pr-comment', tame)));
    const inline = parser.parse(comment, {}).flatMap(({ children }) => children ?? []);
    const contents = (kind: string) =>
      inline.filter(({ type }) => type === kind).map(({ content }) => content);
    expect(contents('text').join(' ')).not.toMatch(/[@#$]|:\w+:/);
    // In the finding, in the table of changes, and among the unrecorded.
    const spans = contents('code_inline').filter((span) => span === printable(names.func));
    expect(spans.length).toBeGreaterThanOrEqual(3);
  }),
);

test(
  'an annotation is one command, which gives back the file and the message',
  forAnyNames(async (names) => {
    const lines = (await render('github', checked([finding(names)]))).split(/[\r\n]/);
    expect(lines.slice(1)).toEqual(['gauntlet: FAIL, 1 finding', '']);
    const [, file = '', message = ''] =
      /^::error file=([^,:]*),line=3,title=gauntlet regressed::(.*)$/s.exec(lines[0] ?? '') ?? [];
    expect(decodeURIComponent(file)).toBe(names.file);
    expect(decodeURIComponent(message)).toContain(printable(`${names.func}: ${names.reason}`));
  }),
);

test(
  'SARIF holds the file as a URI, and no link or placeholder',
  forAnyNames(async (names) => {
    const [result] = JSON.parse(await render('sarif', checked([finding(names)]))).runs[0].results;
    const { uri } = result.locations[0].physicalLocation.artifactLocation;
    expect(uri).toMatch(/^[\w%/.!~*'()-]+$/);
    expect(decodeURIComponent(uri)).toBe(names.file);
    expect(result.message.text.replace(/\\.|\{\{|\}\}/g, '')).not.toMatch(/[[\]{}]/);
  }),
);

test.for(['table', 'agent'] as const)('in %s, names add no line and no control', (format) =>
  forAnyNames(async (names) => {
    const lines = (await render(format, checked([finding(names)]))).split('\n');
    expect(lines).toHaveLength((await render(format, tame)).split('\n').length);
    expect(lines.join('')).not.toMatch(/[\p{Cc}\u2028\u202e]/u);
  })(),
);

test(
  "the page's data holds no tag, and gives the names back",
  forAnyNames(async ({ file, func, reason }) => {
    const html = await render('html', checked([finding({ file, func, reason })]));
    const data = /id="gauntlet-data">([^<]*)<\/script>/.exec(html)?.[1] ?? '';
    const page = JSON.parse(data);
    expect(page.sections[0].items).toMatchObject([{ file, func, text: reason }]);
    expect(Object.entries(page.sources)).toEqual([[file, `\n\n${func}`]]);
  }),
);
