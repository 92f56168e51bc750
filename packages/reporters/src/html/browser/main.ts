import { DATA_ID, type Page } from '../page.ts';
import { div, element, span } from './dom.ts';
import { explorer } from './explorer.ts';
import { figuresOf, sectionsOf } from './overview.ts';
import { sourceViewer } from './source.ts';
import { themeSwitch } from './theme.ts';

const page = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? '') as Page;
const viewer = sourceViewer(page);
const functions = page.functions.length > 0 ? explorer(page, viewer.open) : undefined;

document.title = [page.verdict?.text, page.title].filter(Boolean).join(' · ');
document.body.append(
  element(
    'header',
    {},
    element('h1', {}, page.title),
    page.verdict && span(`verdict ${page.verdict.tone}`, page.verdict.text),
    div('subtitle', page.subtitle),
    themeSwitch(() => functions?.draw()),
  ),
  element('main', {}, figuresOf(page), ...sectionsOf(page, viewer.open), functions?.root),
  viewer.root,
);
functions?.draw();
