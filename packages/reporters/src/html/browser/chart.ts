import { LineChart, LinesChart, ScatterChart } from 'echarts/charts';
import { GridComponent, TooltipComponent } from 'echarts/components';
import { init, use, type ECharts } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { CanvasRenderer } from 'echarts/renderers';
import { place } from '../../text.ts';
import type { Page, PageFunction } from '../page.ts';
import { spotsOf, type Spot } from '../terrain.ts';
import { div, element } from './dom.ts';
import { axes, contours, dots, moves, pointOf } from './layers.ts';
import { factsOf } from './source.ts';
import { colour } from './theme.ts';

use([
  LineChart,
  LinesChart,
  ScatterChart,
  GridComponent,
  TooltipComponent,
  LabelLayout,
  CanvasRenderer,
]);

interface Chart {
  readonly root: HTMLElement;
  readonly show: (functions: readonly PageFunction[]) => void;
  /** Rings a function, or none. */
  readonly point: (each: PageFunction | undefined) => void;
}

export function terrainChart(page: Page, choose: (spot: Spot) => void): Chart {
  const canvas = element('div', {
    className: 'canvas',
    role: 'img',
    ariaLabel: 'Complexity by coverage. The table lists the same functions.',
  });
  const ring = element('div', { className: 'ring', hidden: true });
  // The axes fit all the functions, so that the ground stays still under a filter.
  const highest = page.functions.reduce(
    (most, { complexity, earlier }) => Math.max(most, complexity, earlier?.complexity ?? 0),
    32,
  );
  let spots: readonly Spot[] = [];
  let chart: ECharts | undefined;

  // It can measure its element only once that is in the document.
  const start = (): ECharts => {
    const started = init(canvas);
    started.on('click', ({ dataIndex }) => {
      const spot = spots[dataIndex];
      if (spot) choose(spot);
    });
    new ResizeObserver(() => {
      started.resize();
    }).observe(canvas);
    return started;
  };
  const show = (functions: readonly PageFunction[]): void => {
    spots = spotsOf(functions).reverse();
    chart ??= start();
    chart.setOption({
      animation: false,
      textStyle: { fontFamily: getComputedStyle(canvas).fontFamily },
      ...axes(highest),
      tooltip: {
        confine: true,
        backgroundColor: colour('card'),
        textStyle: { color: colour('text') },
        formatter: ({ dataIndex }: { dataIndex: number }) => tooltipOf(spots[dataIndex]),
      },
      series: [...contours(page.ceiling, highest), dots(spots), moves(functions)],
    });
  };
  const point: Chart['point'] = (each) => {
    ring.hidden = !each;
    if (!each || !chart) return;
    const [x, y] = chart.convertToPixel('grid', pointOf(each));
    ring.style.translate = `${x}px ${y}px`;
  };
  return { root: div('chart', canvas, ring), show, point };
}

function tooltipOf(spot: Spot | undefined): HTMLElement {
  if (!spot) return div('');
  const { worst, functions } = spot;
  const others = functions.length - 1;
  return div(
    'tooltip',
    div('name', worst.func),
    div('place', place(worst)),
    ...factsOf(worst).map((fact) => div('', fact)),
    others > 0 && div('place', `and ${others.toLocaleString('en')} more here: click to list them`),
  );
}
