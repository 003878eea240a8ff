// Small SVG charts for the manual. They have a white ground, so that they can be read on a dark page too.

export interface Labels {
  title: string;
  x?: string;
  y: string;
}

export interface Bar {
  value: number;
  /** The ends of an interval. */
  low?: number;
  high?: number;
}

export interface Point {
  x: number;
  y: number;
  label?: string;
}

const [WIDTH, HEIGHT] = [720, 380];
const PLOT = { left: 64, right: WIDTH - 20, top: 64, bottom: HEIGHT - 52 };
const LETTER_WIDTH = 7;
/** Okabe and Ito's colours, which people with any colour vision can tell apart. */
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00'];

/** For each group, one bar of each series. */
export function barChart(labels: Labels, groups: string[], series: { name: string; bars: Bar[] }[]): string {
  const ends = series.flatMap(({ bars }) => bars.flatMap(({ value, low = value, high = value }) => [low, high]));
  const y = scale([0, ...ends], PLOT.bottom, PLOT.top);
  const groupWidth = (PLOT.right - PLOT.left) / groups.length;
  const barWidth = groupWidth / (series.length + 1);
  const bars = series.flatMap(({ bars }, s) =>
    bars.flatMap(({ value, low, high }, g) => {
      const x = PLOT.left + g * groupWidth + (s + 0.5) * barWidth;
      const [top, height] = [Math.min(y.at(0), y.at(value)), Math.abs(y.at(value) - y.at(0))];
      const bar = element('rect', { x, y: top, width: barWidth - 1, height, fill: colour(s) });
      if (low === undefined || high === undefined) return bar;
      return [bar, line(x + barWidth / 2, y.at(low), x + barWidth / 2, y.at(high), '#222')];
    }),
  );
  const names = groups.map((name, g) => text(PLOT.left + (g + 0.5) * groupWidth, PLOT.bottom + 18, name));
  return chart(labels, y, series, [...bars, ...names]);
}

export function scatterChart(labels: Labels, series: { name: string; points: Point[] }[]): string {
  const all = series.flatMap(({ points }) => points);
  const x = scale([0, ...all.map((point) => point.x)], PLOT.left, PLOT.right);
  const y = scale(
    all.map((point) => point.y),
    PLOT.bottom,
    PLOT.top,
  );
  const isInTheWay = (cx: number, cy: number, label: string) => (other: Point) =>
    x.at(other.x) > cx && x.at(other.x) < cx + LETTER_WIDTH * label.length && Math.abs(y.at(other.y) - cy) < 10;
  let moved = 0;
  const dots = series.flatMap(({ points }, s) =>
    points.flatMap(({ label, ...point }) => {
      const [cx, cy] = [x.at(point.x), y.at(point.y)];
      const dot = element('circle', { cx, cy, r: label ? 5 : 3, fill: colour(s), opacity: 0.75 });
      if (!label) return dot;
      // Labels that have no room beside their dots go above and below in turn.
      if (all.some(isInTheWay(cx, cy, label)))
        return [dot, text(cx - 5, cy + (moved++ % 2 ? 20 : -12), label, 'start')];
      return [dot, cx > WIDTH * 0.75 ? text(cx - 9, cy + 4, label, 'end') : text(cx + 9, cy + 4, label, 'start')];
    }),
  );
  return chart(labels, y, series, [
    ...dots,
    ...x.ticks.map((tick) => text(x.at(tick), PLOT.bottom + 18, String(tick))),
  ]);
}

interface Scale {
  ticks: number[];
  at(value: number): number;
}

/** Round ticks that enclose the values. */
function scale(values: number[], from: number, to: number): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 7;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, i) => Number(((first + i) * step).toPrecision(6))),
    at: (value) => from + ((to - from) * (value / step - first)) / steps,
  };
}

function chart(labels: Labels, y: Scale, series: { name: string }[], marks: string[]): string {
  let legendX = PLOT.left;
  const legend = series.flatMap(({ name }, s) => {
    const x = legendX;
    legendX += 36 + LETTER_WIDTH * name.length;
    return [element('rect', { x, y: 36, width: 11, height: 11, fill: colour(s) }), text(x + 16, 46, name, 'start')];
  });
  const grid = y.ticks.flatMap((tick) => [
    line(PLOT.left, y.at(tick), PLOT.right, y.at(tick), tick === 0 ? '#222' : '#ddd'),
    text(PLOT.left - 6, y.at(tick) + 4, String(tick), 'end'),
  ]);
  const content = [
    element('title', {}, escaped(labels.title)),
    element('rect', { width: WIDTH, height: HEIGHT, fill: '#fff' }),
    element('text', { x: PLOT.left, y: 22, 'font-size': 15, 'font-weight': 'bold' }, escaped(labels.title)),
    element('g', { transform: 'rotate(-90)' }, text(-(PLOT.top + PLOT.bottom) / 2, 16, labels.y)),
    text((PLOT.left + PLOT.right) / 2, HEIGHT - 12, labels.x ?? ''),
    ...legend,
    ...grid,
    ...marks,
  ];
  const size = { width: WIDTH, height: HEIGHT, viewBox: `0 0 ${WIDTH} ${HEIGHT}` };
  const style = { 'font-family': 'sans-serif', 'font-size': 12, fill: '#222' };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size, ...style }, `\n${content.join('\n')}\n`)}\n`;
}

const colour = (series: number): string => COLOURS[series % COLOURS.length];
const escaped = (content: string): string => content.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function line(x1: number, y1: number, x2: number, y2: number, stroke: string): string {
  return element('line', { x1, y1, x2, y2, stroke });
}

function text(x: number, y: number, content: string, anchor = 'middle'): string {
  return element('text', { x, y, 'text-anchor': anchor }, escaped(content));
}

function element(name: string, attributes: Record<string, string | number>, content?: string): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : value}"`,
  );
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}
