import { plural } from '../../text.ts';
import type { Page, PageFunction } from '../page.ts';
import type { Spot } from '../terrain.ts';
import { terrainChart } from './chart.ts';
import { button, div, element, span } from './dom.ts';
import type { Open } from './source.ts';
import { functionTable } from './table.ts';

const VIEWS: Readonly<Record<string, (each: PageFunction) => boolean>> = {
  'All functions': () => true,
  Changed: ({ status = 'unchanged', earlier }) => status !== 'unchanged' || earlier !== undefined,
  'Over the ceiling': ({ pass }) => !pass,
  'High or critical': ({ severity }) => severity === 'high' || severity === 'critical',
  'Not fully covered': ({ coverage }) => coverage < 100,
};

/** The terrain is the slower to draw, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 150;

/** The terrain and the table, which show the same functions. */
export function explorer(page: Page, open: Open): { root: HTMLElement; draw: () => void } {
  const search = element('input', {
    type: 'search',
    className: 'control',
    placeholder: 'Filter by name or file  ( / )',
    ariaLabel: 'Filter by name or file',
  });
  const views = Object.entries(VIEWS).filter(([, test]) => page.functions.some(test));
  const view = element(
    'select',
    { className: 'control', ariaLabel: 'Show' },
    ...views.map(([name]) => element('option', {}, name)),
  );
  let redraw: number | undefined;
  const list = (): PageFunction[] => {
    const shown = matching(page.functions, search.value, view.value);
    table.show(shown);
    chosen.hidden = true;
    return shown;
  };
  const draw = (): void => {
    window.clearTimeout(redraw);
    chart.show(list());
  };
  const choose = ({ worst, functions }: Spot): void => {
    if (functions.length === 1) {
      open(worst);
      return;
    }
    table.show(functions);
    chosen.textContent = `${plural(functions.length, 'function')} at one spot ✕`;
    chosen.hidden = false;
  };
  const chosen = button('control', draw);
  const chart = terrainChart(page, choose);
  const table = functionTable(open, chart.point);
  search.oninput = () => {
    window.clearTimeout(redraw);
    redraw = window.setTimeout(chart.show, TYPING_PAUSE_MS, list());
  };
  view.onchange = draw;
  focusOnSlash(search);
  const root = div(
    'explorer',
    element(
      'section',
      { className: 'card terrain' },
      element('h2', {}, 'CRAP terrain'),
      chart.root,
      legendOf(page),
    ),
    element(
      'section',
      { className: 'card list', ariaLabel: 'Functions' },
      div('toolbar', search, chosen, view),
      table.root,
    ),
  );
  return { root, draw };
}

function matching(functions: readonly PageFunction[], query: string, view: string): PageFunction[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return functions.filter(VIEWS[view] ?? Boolean).filter(({ file, func }) => {
    return words.every((word) => `${file} ${func}`.toLowerCase().includes(word));
  });
}

function legendOf({ functions }: Page): HTMLElement {
  const hasUnmeasured = functions.some((each) => each.coverage_status === 'unmeasured');
  return div(
    'legend',
    'Risk',
    ...['low', 'medium', 'high', 'critical'].map((shade) => span(`dot ${shade}`, shade)),
    hasUnmeasured && span('dot unmeasured', 'unmeasured'),
    span('aside', 'A larger dot holds more functions'),
    functions.some(({ earlier }) => earlier) && span('', '○→ moved'),
  );
}

function focusOnSlash(search: HTMLElement): void {
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
}
