import { printable } from '../../text.ts';

export type Child = Node | string | false | null | undefined;

/** Strings become text nodes, so nothing from the data is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child) created.append(typeof child === 'string' ? printable(child) : child);
  }
  return created;
}

export function span(className: string, ...children: Child[]): HTMLElement {
  return element('span', { className }, ...children);
}

export function div(className: string, ...children: Child[]): HTMLElement {
  return element('div', { className }, ...children);
}

export function button(
  className: string,
  onclick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, ...children);
}
