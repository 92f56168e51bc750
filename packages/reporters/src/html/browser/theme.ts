import { button } from './dom.ts';

const root = document.documentElement;

/** Follows the system until it is pressed. A canvas has no styles, so `onChange` redraws it. */
export function themeSwitch(onChange: () => void): HTMLElement {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = (isDark: boolean): void => {
    root.classList.toggle('dark', isDark);
    toggle.textContent = isDark ? 'Light theme' : 'Dark theme';
  };
  const toggle = button('control', () => {
    apply(!root.classList.contains('dark'));
    onChange();
  });
  system.addEventListener('change', ({ matches }) => {
    apply(matches);
    onChange();
  });
  apply(system.matches);
  return toggle;
}

export function colour(name: string): string {
  return getComputedStyle(root).getPropertyValue(`--${name}`);
}
