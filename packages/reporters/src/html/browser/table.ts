import { compareText } from '@gauntlet/core';
import { place } from '../../text.ts';
import { coverageText } from '../../wording.ts';
import type { PageFunction } from '../page.ts';
import { shadeOf } from '../terrain.ts';
import { button, div, element, span, type Child } from './dom.ts';
import type { Open } from './source.ts';

interface Column {
  readonly heading: string;
  readonly compare: (a: PageFunction, b: PageFunction) => number;
  /** The direction of its first sort, which puts the worst on top. */
  readonly direction: 1 | -1;
}

type Point = (each: PageFunction | undefined) => void;

const PAGE_SIZE = 12;
const STEPS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: PAGE_SIZE,
  PageUp: -PAGE_SIZE,
  End: Infinity,
  Home: -Infinity,
};

const CRAP: Column = { heading: 'CRAP', compare: (a, b) => a.crap - b.crap, direction: -1 };
const COLUMNS: readonly Column[] = [
  { heading: 'Function', compare: (a, b) => compareText(a.func, b.func), direction: 1 },
  CRAP,
  { heading: 'Risk', compare: (a, b) => a.risk - b.risk, direction: -1 },
  { heading: 'Complexity', compare: (a, b) => a.complexity - b.complexity, direction: -1 },
  { heading: 'Cognitive', compare: (a, b) => a.cognitive - b.cognitive, direction: -1 },
  { heading: 'Coverage', compare: (a, b) => a.coverage - b.coverage, direction: 1 },
];

/** Only one page of rows is in the document, so its speed does not depend on their number. */
export function functionTable(
  open: Open,
  point: Point,
): { root: HTMLElement; show: (functions: readonly PageFunction[]) => void } {
  let order = { column: CRAP, direction: -1 };
  let rows: readonly PageFunction[] = [];
  let first = 0;

  const turnTo = (index: number): void => {
    first = index - (index % PAGE_SIZE);
    const shown = rows.slice(first, first + PAGE_SIZE);
    body.replaceChildren(...shown.map((each) => rowOf(each, open, point)));
    status.textContent = rangeText(first, shown.length, rows.length);
    previous.ariaDisabled = String(first === 0);
    next.ariaDisabled = String(first + PAGE_SIZE >= rows.length);
  };
  const within = (index: number): number => Math.max(0, Math.min(index, rows.length - 1));
  const show = (functions: readonly PageFunction[]): void => {
    const { column, direction } = order;
    rows = functions.toSorted((a, b) => direction * column.compare(a, b));
    const sort = direction === 1 ? 'ascending' : 'descending';
    heads.forEach((head, index) => (head.ariaSort = COLUMNS[index] === column ? sort : null));
    turnTo(0);
  };
  const heads = COLUMNS.map((column) => {
    const sort = (): void => {
      order = { column, direction: order.column === column ? -order.direction : column.direction };
      show(rows);
    };
    return element('th', { scope: 'col' }, button('', sort, column.heading));
  });
  const pager = (label: string, step: number): HTMLElement =>
    button(
      'control',
      () => {
        turnTo(within(first + step));
      },
      label,
    );
  const [previous, next] = [pager('Previous', -PAGE_SIZE), pager('Next', PAGE_SIZE)];
  const status = element('span', { role: 'status' });
  const body = element('tbody');
  body.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const target = within(
      first + [...body.rows].findIndex((row) => row.matches(':focus-within')) + step,
    );
    turnTo(target);
    body.rows[target - first]?.querySelector('button')?.focus();
  };

  const table = element('table', {}, element('thead', {}, element('tr', {}, ...heads)), body);
  return { root: div('rows', div('scroller', table), div('pager', status, previous, next)), show };
}

function rangeText(first: number, count: number, total: number): string {
  if (total === 0) return 'No function matches.';
  const [from, to, all] = [first + 1, first + count, total].map((n) => n.toLocaleString('en'));
  return `${from}–${to} of ${all}`;
}

function rowOf(each: PageFunction, open: Open, point: Point): HTMLElement {
  const enter = (): void => {
    point(each);
  };
  const leave = (): void => {
    point(undefined);
  };
  const site = element(
    'button',
    { type: 'button', className: 'site', title: place(each), onfocus: enter, onblur: leave },
    span('name', each.func, ...badgesOf(each)),
    span('place', element('bdi', {}, place(each))),
  );
  const meter = span('meter');
  meter.style.setProperty('--filled', `${each.coverage}%`);
  const cells: Child[][] = [
    [site],
    [span(each.pass ? '' : 'over', each.crap.toFixed(1))],
    [span(`dot ${shadeOf(each)}`, each.risk.toFixed(1))],
    [String(each.complexity)],
    [String(each.cognitive)],
    [coverageText(each), meter],
  ];
  return element(
    'tr',
    {
      onclick: () => {
        open(each);
      },
      onmouseenter: enter,
      onmouseleave: leave,
    },
    ...cells.map((children) => element('td', {}, ...children)),
  );
}

function badgesOf({ status = 'unchanged', allowed }: PageFunction): Child[] {
  return [
    status !== 'unchanged' && span(`badge ${status}`, status),
    allowed && span('badge', 'allowed'),
  ];
}
