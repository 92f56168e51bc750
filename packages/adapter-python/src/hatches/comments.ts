import {
  REACH,
  ruleGroup,
  until,
  wholeSubject,
  type CommentHatch,
  type HatchPlace,
} from '@gauntlet/core';

const CODES = String.raw`(?![\w-])(?:\s*\[(?<rules>[^\]]*)\])?`;
const NOQA = String.raw`noqa(?!\w)(?:\s*:\s*(?<rules>(?:[A-Z]+\d+[,\s]*)+))?`;
const NAMES = String.raw`(?<rules>[\w-]+(?:\s*,\s*[\w-]+)*)`;

export const comments: readonly CommentHatch[] = [
  {
    kind: 'type-suppression',
    tools: 'mypy, Pyright, ty, Pyrefly',
    spellings: ['# type: ignore', '# pyright: ignore', '# ty: ignore', '# pyrefly: ignore'],
    directive: '$1: ignore',
    pattern: afterHash(String.raw`(type|pyright|ty|pyrefly|pyre|zuban):\s*ignore${CODES}`),
    reach: ({ startsFile }) => (startsFile ? REACH.file : REACH.line),
  },
  {
    kind: 'type-suppression',
    tools: 'mypy, Pyright, ty, Pyrefly',
    spellings: ['# pyre-ignore', '# pyre-fixme'],
    directive: 'pyre-$1',
    pattern: afterHash(`pyre-(ignore|fixme)${CODES}`),
    reach: REACH.line,
  },
  {
    kind: 'type-suppression',
    tools: 'mypy, Pyright, ty, Pyrefly',
    spellings: ['# mypy: ignore-errors', '# pyrefly: ignore-errors', '# pyre-ignore-all-errors'],
    directive: 'ignore-errors',
    pattern: afterHash(
      String.raw`(?:(?:mypy|pyrefly):[^#]*?\bignore[-_]errors(?!\s*=\s*[Ff]alse)|pyre-ignore-all-errors)${CODES}`,
    ),
    reach: REACH.file,
  },
  {
    kind: 'type-suppression',
    tools: 'mypy, Pyright, ty, Pyrefly',
    spellings: ['# mypy: disable-error-code="misc"', '# mypy: allow-untyped-defs'],
    directive: 'mypy',
    pattern: afterHash('mypy:(?<rules>[^#]*)'),
    rules: mypyRelaxations,
    reach: REACH.file,
  },
  {
    kind: 'type-suppression',
    tools: 'mypy, Pyright, ty, Pyrefly',
    spellings: ['# pyright: reportPrivateUsage=false', '# pyright: basic', '# pyright: standard'],
    directive: 'pyright',
    pattern: afterHash(String.raw`pyright:(?!\s*ignore)(?<rules>[^#]*)`),
    rules: pyrightRelaxations,
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'Flake8, Ruff',
    spellings: ['# noqa'],
    directive: 'noqa',
    pattern: afterHash(NOQA, 'i'),
    reach: REACH.line,
  },
  {
    kind: 'lint-suppression',
    tools: 'Flake8, Ruff',
    spellings: ['# flake8: noqa', '# ruff: noqa'],
    directive: '$1: noqa',
    pattern: afterHash(String.raw`(flake8|ruff)\s*[:=]\s*${NOQA}`, 'i'),
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'Flake8, Ruff',
    spellings: ['# ruff: disable[E501]'],
    directive: 'ruff: disable',
    pattern: afterHash(String.raw`ruff\s*:\s*disable(?=\s*\[)${CODES}`),
    reach: until(/#\s*ruff\s*:\s*enable\b/),
  },
  {
    kind: 'lint-suppression',
    tools: 'Flake8, Ruff',
    spellings: ['# ruff: ignore[E501]'],
    directive: 'ruff: ignore',
    pattern: afterHash(String.raw`ruff\s*:\s*ignore(?=\s*\[)${CODES}`),
    reach: REACH.line,
  },
  {
    kind: 'lint-suppression',
    tools: 'Flake8, Ruff',
    spellings: ['# ruff: file-ignore[E501]'],
    directive: 'ruff: file-ignore',
    pattern: afterHash(String.raw`ruff\s*:\s*file-ignore(?=\s*\[)${CODES}`),
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'Pylint',
    spellings: ['# pylint: disable=invalid-name'],
    directive: 'pylint: disable',
    pattern: pylint(String.raw`disable(?:-msg)?\s*=\s*${NAMES}`),
    rules: pylintMessages,
    reach: pylintReach,
  },
  {
    kind: 'lint-suppression',
    tools: 'Pylint',
    spellings: ['# pylint: disable-next=invalid-name'],
    directive: 'pylint: disable-next',
    pattern: pylint(String.raw`disable-next\s*=\s*${NAMES}`),
    rules: pylintMessages,
    reach: REACH.line,
  },
  {
    kind: 'lint-suppression',
    tools: 'Pylint',
    spellings: ['# pylint: skip-file'],
    directive: 'pylint: skip-file',
    pattern: pylint(String.raw`(?:skip-file|disable-all)\b`),
    reach: REACH.file,
  },
  {
    kind: 'lint-suppression',
    tools: 'Bandit',
    spellings: ['# nosec'],
    directive: 'nosec',
    pattern: afterHash(String.raw`nosec\b(?<rules>[^#]*)`),
    // Tests go by an id or by a name with underscores. Other words are the reason.
    rules: (text) => text.match(/\bB\d+\b|\b[a-z]+(?:_[a-z\d]+)+\b/g) ?? [],
    reach: REACH.line,
  },
  {
    kind: 'coverage-ignore',
    tools: 'coverage.py',
    spellings: ['# pragma: no cover'],
    directive: 'pragma: no cover',
    pattern: afterHash(String.raw`pragma[:\s]?\s*no\s*cover`, 'i'),
    reach: wholeSubject,
  },
  {
    kind: 'coverage-ignore',
    tools: 'coverage.py',
    spellings: ['# pragma: no branch'],
    directive: 'pragma: no branch',
    pattern: afterHash(String.raw`pragma[:\s]?\s*no\s*branch`, 'i'),
    reach: REACH.line,
  },
];

/** One comment may hold several directives, each after a `#` of its own. */
function afterHash(source: string, flags = ''): RegExp {
  return new RegExp(String.raw`#\s*${source}`, `g${flags}`);
}

/** Pylint needs no `#` directly before its name. */
function pylint(source: string): RegExp {
  return new RegExp(String.raw`\bpylint:\s*${source}`, 'g');
}

/** A category such as `C` holds the codes that start with it, and each of those has a name too. */
function pylintMessages(list: string): string[] {
  const names = list.split(/\s*,\s*/);
  if (names.includes('all')) return [];
  return names.flatMap((name) => (/^[CEFIRW]$/.test(name) ? [name, ruleGroup(name)] : name));
}

/** On a line of its own, the comment holds for the rest of its block. */
function pylintReach({ startsLine, isIndented, extent, isClosedBy }: HatchPlace): number {
  if (!startsLine) return extent;
  if (isIndented) return REACH.block;
  return isClosedBy(/\bpylint:\s*enable\b/) ? REACH.block : REACH.file;
}

/** `basic` gives up all that `standard` does and more, so going from it to `standard` is a fall. */
function pyrightRelaxations(settings: string): string[] | undefined {
  const relaxed = settings.match(/\w+(?=\s*=\s*(?:false|none)\b)|\b(?:basic|standard)\b/g);
  return relaxed?.flatMap((rule) => (rule === 'basic' ? [rule, 'standard'] : rule));
}

function mypyRelaxations(settings: string): string[] | undefined {
  const flags = settings.replaceAll('_', '-');
  const codes = /disable-error-code\s*=\s*("[^"]*"|[\w-]+)/.exec(flags)?.[1]?.match(/[\w-]+/g);
  const relaxed = flags.match(
    /(?<![\w-])(?:(?:allow|no-(?:warn|check|strict))-[\w-]+(?![\w-]|\s*=\s*false)|(?:disallow|warn|check|strict)-[\w-]+(?=\s*=\s*false))/gi,
  );
  const rules = [...(codes ?? []), ...(relaxed ?? [])];
  return rules.length > 0 ? rules : undefined;
}
