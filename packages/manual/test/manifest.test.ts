import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { REPOSITORY } from '../src/registry.ts';
import { manifest, read } from './manifest.ts';

const filesIn = (folder: string) =>
  readdirSync(join(REPOSITORY, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(md|ya?ml|mk)$/.test(name))
    .map((name) => `${folder}/${name}`);

const GUIDES = ['SKILL.md', 'AGENTS.md', 'docs/ci.md', 'templates/CONSUME.md'];
const PAGES = [
  ...new Set([
    ...GUIDES,
    'README.md',
    '.pre-commit-hooks.yaml',
    ...filesIn('docs'),
    ...filesIn('templates'),
  ]),
];

const FLAGS = new Map([
  ...Object.entries(manifest.commands).map(
    ([name, { flags }]) => [`gauntlet ${name}`, flags] as const,
  ),
  ...Object.values(manifest.languages).map((each) => [each.score_command, each.flags] as const),
]);

/** A command starts a code span, or a line of a script. */
const COMMAND = /(?:`|^[ \t]*(?:- |\$ )?|(?:run|entry): )(gauntlet [a-z]+|crap4\w+)([^`#|&\n]*)/gm;

function disagreements(text: string, isMarkdown = true): string[] {
  const code = isMarkdown ? (text.match(/^```(?:sh|yaml)\n[^]*?^```|`[^`\n]+`/gm) ?? []) : [text];
  const commands = code.join('\n').replaceAll('$(GAUNTLET)', 'gauntlet').matchAll(COMMAND);
  return [...commands].flatMap(([, command = '', rest = '']) => {
    const flags = FLAGS.get(command);
    if (!flags) return [command];
    return [...rest.matchAll(/ (--[\w-]+)(?:[ =]([a-z][a-z-]*)(?= |$))?/g)]
      .filter(([, flag = '', value]) => !accepts(flags, flag, value))
      .map(([used]) => command + used);
  });
}

function accepts(flags: Record<string, string>, flag: string, value: string | undefined) {
  const described = flags[flag] ?? flags[flag.replace('--no-', '--')];
  const isAlias = Object.values(flags).some((text) => text.endsWith(`Also ${flag}.`));
  if (described === undefined) return isAlias || flag === '--help';
  const choices = /One of ([^.]*)/.exec(described)?.[1]?.split(', ');
  return !choices || value === undefined || choices.includes(value);
}

test.for(PAGES)('%s uses only the commands and flags of adapters.yml', (page) => {
  expect(disagreements(read(page), page.endsWith('.md'))).toEqual([]);
});

test('a command, flag or format that does not exist is noticed', () => {
  const page = '`gauntlet judge`, `crap4go --top 3`\n```sh\ngauntlet check --run --format xml\n```';
  expect(disagreements(page)).toEqual([
    'gauntlet judge',
    'crap4go --top',
    'gauntlet check --format xml',
  ]);
});

test.for(Object.entries(manifest.languages))(
  'the page on %s names its scorer and its default report',
  ([id, language]) => {
    const page = read(`docs/languages/${id}.md`);
    expect(page).toContain(language.score_command);
    expect(page).toContain(language.default_report);
  },
);

test('SKILL.md has valid front matter, and a fix for every kind of finding', () => {
  const skill = read('SKILL.md');
  const { name, description } = parse(skill.split('---\n')[1] ?? '');
  expect(name).toBe(JSON.parse(read('package.json')).name);
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(manifest.finding_kinds.filter((kind) => !skill.includes(`\`${kind}\``))).toEqual([]);
});

test.for(GUIDES)('the links in %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\(([^)#]+)/g)].map(([, target = '']) => target);
  expect(targets).not.toEqual([]);
  expect(targets.filter((to) => !existsSync(join(REPOSITORY, dirname(page), to)))).toEqual([]);
});
