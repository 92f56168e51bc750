import type { Analysis, SourceText } from '@gauntlet/core';

/** Comments, blank lines and the few lines that must come before them. */
const HEADER =
  /^(?:\s+|\/\*[^]*?(?:\*\/|$)|r?("""|''')[^]*?(?:\1|$)|(?:\/\/|#).*|<\?php|declare\(.*\);|(['"])use \w+\2;?)*/;
const HEADER_LENGTH = 8192;
const COMMENT_OPENER = /^\s*(?:<\?php\s*)?(?:\/\/[/!]?|\/\*+!?|[#*]+|r?"""|r?''')?[\s*#!=~-]*/;

const LABEL =
  /(?:(?:note|warning|important|attention|do not (?:edit|modify)[\w ]{0,20}) ?[:,;!-]+ ?)?/;
const SUBJECT =
  /(?:(?:th(?:is|e) )?(?:[\w-]+ )?(?:file|code|class|module|source|this) (?:is |was |has been )?(?:an? )?)?/;
const MACHINE = /(?:auto(?:matically)?|machine|mechanically)[ -]?/;

/** A file says it of itself at the start of a sentence. Anywhere else, the words are a mention. */
function sentence(predicate: string): RegExp {
  return new RegExp(`^${LABEL.source}${SUBJECT.source}(?:${predicate})`, 'i');
}

const DECISIVE = [
  sentence('(?:automatically )?@generated\\b'),
  sentence(
    `(?:${MACHINE.source}generated|generated automatically)(?: (?:by|from|with|using)\\b|(?: file| code)?(?:\\W*$|[,:;]| -))`,
  ),
  sentence(
    'generated (?:by|from|with|using)\\b.*\\b(?:ANTLR|Stainless|Peggy|PEG\\.js|CoffeeScript)\\b',
  ),
  /^Form (?:implementation )?generated from reading ui file/i,
];

/** People edit what a scaffold generated, so this counts only beside a warning not to. */
const GENERATED = sentence(`(?:${MACHINE.source})?generated\\b`);
const HANDS_OFF = /\b(?:do not|don't) (?:\w+ )?(?:edit|modify)\b|\bnot intended for manual edit/i;

const MINIFIED_LINE_LENGTH = 400;
const CHARACTERS_PER_JOINT = 200;
const STRINGS = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?/g;
const JOINTS = /(?:;|\)\{)(?=[a-z_$])/gi;

/** Tells files that no person wrote from their text alone, so that they are never parsed. */
export function machineMade(source: SourceText): Analysis | undefined {
  const marker = generatorMarker(source.text);
  if (marker !== undefined) return { status: 'generated', marker };
  return isMinified(source) ? { status: 'minified', marker: 'minified' } : undefined;
}

function generatorMarker(text: string): string | undefined {
  const [header = ''] = HEADER.exec(text.slice(0, HEADER_LENGTH)) ?? [];
  if (!/generated/i.test(header)) return undefined;
  const claims = HANDS_OFF.test(header) ? [...DECISIVE, GENERATED] : DECISIVE;
  return sentencesIn(header).find((said) => claims.some((claim) => claim.test(said)));
}

/** A line that starts in lower case carries on the sentence above it, unless that is a directive. */
function sentencesIn(header: string): string[] {
  return header
    .split('\n')
    .map((line) => line.replace(COMMENT_OPENER, '').trim())
    .join('\n')
    .replace(/^(?!@|.*(?:coding[:=]|go:build|lint|\/bin\/))(.*[\w,])\n(?=[a-z])/gm, '$1 ')
    .split(/\n|(?<=[.!]) +/);
}

/** Long lines alone may be data. Minified code also runs its statements together. */
function isMinified({ text, lineStarts }: SourceText): boolean {
  const longLines: string[] = [];
  lineStarts.forEach((start, index) => {
    const end = lineStarts[index + 1] ?? text.length;
    if (end - start >= MINIFIED_LINE_LENGTH) longLines.push(text.slice(start, end));
  });
  if (longLines.join('').length * 2 <= text.length) return false;
  const code = longLines.map((line) => line.replace(STRINGS, '')).join('');
  const joints = code.match(JOINTS)?.length ?? 0;
  return joints > 2 && joints * CHARACTERS_PER_JOINT > code.length;
}
