import { groupBy } from '@gauntlet/core';
import { place } from '../../text.ts';
import type { Page, PageFunction, PageItem, PageSection } from '../page.ts';
import { button, div, element, span } from './dom.ts';
import type { Open } from './source.ts';

const ITEMS_AT_ONCE = 50;

export function figuresOf({ figures }: Page): HTMLElement {
  const tiles = figures.map(({ label, value, tone = 'plain' }) =>
    div(`card ${tone}`, element('dt', {}, label), element('dd', {}, value)),
  );
  return element('dl', { className: 'figures' }, ...tiles);
}

export function sectionsOf({ sections, functions }: Page, open: Open): HTMLElement[] {
  const byFile = groupBy(functions, ({ file }) => file);
  // Functions are in source order, so the last one around a line is the innermost.
  const around = ({ file, line, func }: PageItem): PageFunction | undefined => {
    const all = (byFile.get(file) ?? []).filter(
      (each) => each.line <= line && line < each.line + each.marks.length,
    );
    return all.findLast((each) => each.func === func) ?? all.at(-1);
  };
  return sections
    .filter(({ items }) => items.length > 0)
    .map((section) => sectionOf(section, (item) => itemOf(item, around(item), open)));
}

function sectionOf({ title, items }: PageSection, draw: (item: PageItem) => Node): HTMLElement {
  const list = element('ul', { tabIndex: 0, ariaLabel: title });
  const extend = (): void => {
    const shown = list.childElementCount;
    list.append(...items.slice(shown, shown + ITEMS_AT_ONCE).map(draw));
    more.hidden = list.childElementCount === items.length;
  };
  const more = button('control more', extend, 'Show more');
  extend();
  const heading = element('h2', {}, title, span('count', items.length.toLocaleString('en')));
  return element('section', { className: 'card items' }, heading, list, more);
}

function itemOf(item: PageItem, target: PageFunction | undefined, open: Open): HTMLElement {
  const site = [item.func && span('name', item.func), span('place', place(item))];
  const show = (): void => {
    if (target) open(target, item.line);
  };
  return element(
    'li',
    {},
    span(`badge ${item.tone}`, item.label),
    target ? button('site', show, ...site) : div('site', ...site),
    div('text', item.text, item.fix && div('fix', element('b', {}, 'Fix: '), item.fix)),
  );
}
