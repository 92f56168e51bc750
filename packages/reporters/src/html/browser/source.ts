import { place } from '../../text.ts';
import { coverageText } from '../../wording.ts';
import { MARKS, type Page, type PageFunction } from '../page.ts';
import { button, div, element, span } from './dom.ts';

/** Shows a function's source, scrolled to `line` if one is given. */
export type Open = (shown: PageFunction, line?: number) => void;

const LINES: Readonly<Record<string, { className: string; sign: string; title: string }>> = {
  [MARKS.covered]: { className: 'covered', sign: '', title: 'ran' },
  [MARKS.partial]: { className: 'partial', sign: '~', title: 'ran in part' },
  [MARKS.uncovered]: { className: 'uncovered', sign: '✗', title: 'never ran' },
};
const NO_DATA = new Set(['missing', 'unmeasured']);
const NO_CODE = { className: '', sign: '', title: '' };

export function sourceViewer(page: Page): { root: HTMLElement; open: Open } {
  const root = element('dialog', { ariaLabel: 'Source' });
  const close = (): void => {
    root.close();
  };
  root.onclick = ({ target }) => {
    if (target === root) close();
  };
  const open: Open = (shown, line = shown.line) => {
    const code = codeOf(shown, page.sources[shown.file] ?? '');
    const site = div(
      'site',
      element('h2', { className: 'name' }, shown.func),
      span('place', place(shown)),
    );
    root.replaceChildren(
      div(
        'drawer',
        div('drawer-head', site, button('control', close, 'Close')),
        div('facts', ...factsOf(shown).map((fact) => span('badge', fact))),
        shown.advice && div('advice', element('b', {}, 'To pass as new code: '), shown.advice),
        NO_DATA.has(shown.coverage_status) &&
          div('place', 'No report has data for it, so its lines are shown as never run.'),
        code,
        div(
          'legend',
          span('key uncovered', '✗ never ran'),
          span('key partial', '~ ran in part'),
          span('key covered', 'ran'),
        ),
      ),
    );
    root.showModal();
    code.focus();
    code.children[line - shown.line]?.scrollIntoView({ block: 'center' });
  };
  return { root, open };
}

export function factsOf(shown: PageFunction): string[] {
  return [
    `CRAP ${shown.crap.toFixed(1)}`,
    `risk ${shown.risk.toFixed(1)} (${shown.severity})`,
    `complexity ${shown.complexity}`,
    `cognitive ${shown.cognitive}`,
    `coverage ${coverageText(shown)}`,
  ];
}

function codeOf({ line, marks }: PageFunction, source: string): HTMLElement {
  const code = element('div', {
    className: 'code',
    tabIndex: 0,
    role: 'group',
    ariaLabel: 'Lines',
  });
  const lines = source.split('\n').slice(line - 1, line - 1 + marks.length);
  lines.forEach((text, index) => {
    const { className, sign, title } = LINES[marks.charAt(index)] ?? NO_CODE;
    code.append(
      div(
        `line ${className}`,
        span('number', String(line + index)),
        element('span', { className: 'sign', title }, sign),
        element('code', {}, text.replaceAll('\t', '    ')),
      ),
    );
  });
  return code;
}
