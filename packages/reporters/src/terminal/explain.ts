import { COMPONENTS, type Explanation, type SourceLine } from '@gauntlet/core';
import { paragraphs, percent, place, plural, printable } from '../text.ts';
import { coverageText } from '../wording.ts';
import { severityText } from './scan.ts';
import { table, type Paint } from './table.ts';

export function explainTable(explanation: Explanation, paint: Paint): string {
  const { function: row, weights, fix, source } = explanation;
  const components = COMPONENTS.map((name) => {
    const value = row.components[name];
    return [name, value.toFixed(1), weights[name].toFixed(2), (value * weights[name]).toFixed(1)];
  });
  const width = String(source.at(-1)?.line).length;
  return paragraphs(
    heading(explanation, paint),
    table(['COMPONENT', '>VALUE', '>WEIGHT', '>POINTS'], components, paint),
    source.map((line) => sourceLine(line, width, paint)),
    [paint.dim('✗ never ran   ~ ran in part   ◆ branch point'), ...originLines(explanation)],
    fix === null ? [] : [`${paint.bold('To pass as new code:')} ${fix}`],
  );
}

function heading({ function: row, ceiling, commits }: Explanation, paint: Paint): string[] {
  const facts = [
    `complexity ${row.complexity}`,
    `cognitive ${row.cognitive}`,
    `coverage ${coverageText(row)}`,
    row.branch_coverage !== null && `branches ${percent(row.branch_coverage)}`,
    row.public ? 'public' : 'private',
    commits === null ? 'churn unknown' : plural(commits, 'recent commit'),
  ];
  return [
    `${paint.bold(printable(row.func))}  ${printable(place(row))}`,
    `risk ${row.risk.toFixed(1)} (${severityText(row.severity, paint)}), CRAP ${row.crap.toFixed(2)}${ceiling === null ? '' : ` of at most ${ceiling}`}`,
    facts.filter(Boolean).join(', '),
  ];
}

function sourceLine(
  { line, text, coverage, branch_points: branches }: SourceLine,
  width: number,
  paint: Paint,
): string {
  const marks = { covered: ' ', partial: paint.yellow('~'), uncovered: paint.red('✗') };
  const code = printable(text.replaceAll('\t', '    '));
  const gutter = `${paint.dim(String(line).padStart(width))} ${marks[coverage ?? 'covered']}${branches > 0 ? '◆' : ' '}`;
  return `${gutter} ${coverage === 'uncovered' ? paint.red(code) : code}`.trimEnd();
}

function originLines({ origins, function: row }: Explanation): string[] {
  const lines = origins.map(
    (origin) =>
      `Coverage from ${origin.report} (${origin.format}), where the file is ${origin.listed_as}.`,
  );
  if (origins.length === 0)
    return ['No report lists this file: no test loads it, or the coverage tool leaves it out.'];
  const isHidden = row.coverage_status === 'missing' || row.coverage_status === 'unmeasured';
  return [...new Set(lines), ...(isHidden ? ['It has no data for this function.'] : [])].map(
    printable,
  );
}
