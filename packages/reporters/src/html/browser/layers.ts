import type { LineSeriesOption, LinesSeriesOption, ScatterSeriesOption } from 'echarts/charts';
import { crapScore } from '@gauntlet/core';
import { clip, printable } from '../../text.ts';
import type { PageFunction, Position } from '../page.ts';
import { contourAt, contourLevels, hasMoved, shadeOf, type Spot } from '../terrain.ts';
import { colour } from './theme.ts';

/** Room around the ground, so that no dot at 0% or 100% is cut in half. */
const MARGIN = { coverage: 3, height: 0.3 };
const COMPLEXITY_TICKS = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500, 1000];
const NAMED_DOTS = 5;
/** The coverage at which contours are named, clear of the crowds at 0% and 100%. */
const LABEL_AT = 44;

/** Most functions are simple and a few are far from it, so height is logarithmic. */
export function pointOf({ coverage, complexity }: Position): [number, number] {
  return [coverage, Math.log2(complexity)];
}

export function axes(highest: number): object {
  const axis = (name: string, ticks: number[], formatter: (value: number) => string): object => ({
    name,
    nameLocation: 'middle',
    nameGap: 30,
    nameTextStyle: { color: colour('muted') },
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { show: false },
    axisLabel: { color: colour('muted'), customValues: ticks, formatter },
  });
  const heights = COMPLEXITY_TICKS.filter((tick) => tick <= highest).map(Math.log2);
  return {
    grid: {
      left: 48,
      right: 4,
      top: 4,
      bottom: 44,
      show: true,
      borderColor: colour('border'),
      backgroundColor: colour('ground'),
    },
    xAxis: {
      ...axis('Coverage', [0, 20, 40, 60, 80, 100], (value) => `${value}%`),
      min: -MARGIN.coverage,
      max: 100 + MARGIN.coverage,
    },
    yAxis: {
      ...axis('Cyclomatic complexity', heights, (value) => String(Math.round(2 ** value))),
      min: -MARGIN.height,
      max: Math.log2(highest) + MARGIN.height,
    },
  };
}

/** Each shades the ground above it, so the ground darkens as CRAP rises. */
export function contours(ceiling: number | null, highest: number): LineSeriesOption[] {
  const { main, others } = contourLevels(ceiling);
  return [
    ...others
      .filter((level) => contourAt(level, LABEL_AT) < highest)
      .map((level) => contour(level, String(level), level > main ? 'above' : 'below')),
    contour(main, `${ceiling === null ? 'CRAP' : 'ceiling'} ${main}`, 'main'),
  ];
}

const CONTOURS = {
  below: { ink: 'medium', text: 'muted', width: 1, opacity: 0.4, shading: 0.06 },
  main: { ink: 'bad', text: 'bad', width: 2, opacity: 1, shading: 0.08 },
  above: { ink: 'bad', text: 'bad', width: 1, opacity: 0.3, shading: 0.07 },
};

function contour(crap: number, name: string, kind: keyof typeof CONTOURS): LineSeriesOption {
  const { ink, text, width, opacity, shading } = CONTOURS[kind];
  const color = colour(ink);
  const data = Array.from({ length: 101 + 2 * MARGIN.coverage }, (_, index) => {
    const coverage = index - MARGIN.coverage;
    const complexity = contourAt(crap, Math.min(coverage, 100));
    return { value: pointOf({ coverage, complexity }), label: { show: coverage === LABEL_AT } };
  });
  return {
    type: 'line',
    silent: true,
    data,
    symbolSize: 0,
    label: {
      formatter: name,
      color: colour(text),
      fontSize: 11,
      fontWeight: width > 1 ? 'bold' : 'normal',
      distance: 2,
      align: 'right',
    },
    lineStyle: { color, width, opacity },
    areaStyle: { color, opacity: shading, origin: 'end' },
  };
}

/** The spots come with the worst last, so that those are drawn on top. */
export function dots(spots: readonly Spot[]): ScatterSeriesOption {
  const shades = new Map(
    [...new Set(spots.map(({ worst }) => shadeOf(worst)))].map((shade) => [shade, colour(shade)]),
  );
  const largest = spots.length > 500 ? 11 : 24;
  // A diff is about what moved, and anything else is about the worst.
  const moved = spots.filter(({ worst }) => hasMoved(worst));
  const named = new Set((moved.length > 0 ? moved : spots).slice(-NAMED_DOTS));
  return {
    type: 'scatter',
    z: 3,
    progressive: 0,
    itemStyle: { opacity: 0.85, borderColor: colour('card'), borderWidth: 1 },
    label: { color: colour('text'), fontSize: 11, distance: 2, fontWeight: 'bold' },
    // Dots stand in rows, and a name is clear of them between two rows.
    labelLayout: { hideOverlap: true, dy: -12 },
    data: spots.map((spot) => ({
      value: pointOf(spot.worst),
      symbolSize: Math.min(8 + 2 * Math.log2(spot.functions.length), largest),
      itemStyle: { color: shades.get(shadeOf(spot.worst)) },
      label: named.has(spot) ? nameOf(spot.worst) : undefined,
    })),
  };
}

function nameOf({ func, coverage }: PageFunction): ScatterSeriesOption['label'] {
  const formatter = (): string => printable(clip(func, 28));
  return { show: true, position: coverage < 50 ? 'right' : 'left', formatter };
}

export function moves(functions: readonly PageFunction[]): LinesSeriesOption {
  const [worse, better, slight] = ['bad', 'good', 'muted'].map(colour);
  const data = functions.flatMap((now) => {
    const { earlier } = now;
    if (!earlier) return [];
    const color = now.crap > crapScore(earlier.complexity, earlier.coverage) ? worse : better;
    return {
      coords: [pointOf(earlier), pointOf(now)],
      lineStyle: { color: hasMoved(now) ? color : slight },
    };
  });
  return {
    type: 'lines',
    coordinateSystem: 'cartesian2d',
    z: 4,
    silent: true,
    symbol: ['emptyCircle', 'arrow'],
    symbolSize: [6, 9],
    lineStyle: { width: 1.5, opacity: 0.9, curveness: 0.12 },
    data,
  };
}
