import type { Time } from '../../core/clock';
import type { Named, Reading } from '../../core/game/events';
import type { Point } from '../../core/journal/timeline';
import { clamp } from '../../core/plain';
import type { Plot } from '../../core/show/plot';

export type Range = { from: Time; to: Time };
export type Position = (value: number) => number;

export const timeScale =
  ({ from, to }: Range, left: number, right: number): Position =>
  (at) =>
    left + clamp((at - from) / Math.max(1, to - from), 0, 1) * (right - left);

export type Height = (reading: Reading) => number;

export const heightScale =
  (plot: Plot, top: number, bottom: number): Height =>
  (reading) =>
    bottom - plot.heightOf(reading) * (bottom - top);

const tenth = (value: number): number => Math.round(value * 10) / 10;

/** The corners of a stepped line through the points, held at its last level until `end`, as a polyline lists them. */
export function stepCorners(points: readonly Point[], end: Time, x: Position, y: Height): string {
  let corners = '';
  let height: number | undefined;
  points.forEach(({ at, reading }, index) => {
    // Of several readings in one moment, only the last was ever lived through.
    if (index > 0 && points[index + 1]?.at === at) return;
    const [across, next] = [tenth(x(at)), tenth(y(reading))];
    if (next === height) return;
    corners += height === undefined ? `${across},${next}` : ` ${across},${height} ${across},${next}`;
    height = next;
  });
  return corners && `${corners} ${tenth(x(end))},${height}`;
}

export function stepPath(points: readonly Point[], end: Time, x: Position, y: Height): string {
  const corners = stepCorners(points, end, x, y);
  return corners && `M${corners}`;
}

export type Lane = Named & { spans: Range[] };

/** When each condition held, under the name that it first had. */
export function conditionLanes(points: readonly Point[], end: Time): Lane[] {
  const lanes = new Map<string, Lane>();
  points.forEach(({ at: from, reading }, index) => {
    const to = points[index + 1]?.at ?? end;
    for (const { id, name } of reading.conditions) {
      const lane = lanes.get(id) ?? { id, name, spans: [] };
      const last = lane.spans.at(-1);
      if (last && last.to >= from) last.to = to;
      else lane.spans.push({ from, to });
      lanes.set(id, lane);
    }
  });
  return [...lanes.values()];
}

/** Bars for the spans, as one path. Those too close to tell apart are joined, and none is too thin to see. */
export function barsPath(spans: readonly Range[], x: Position, top: number, height: number): string {
  const bars: [left: number, right: number][] = [];
  for (const { from, to } of spans) {
    const [left, right, last] = [x(from), Math.max(x(to), x(from) + 1.5), bars.at(-1)];
    if (last && left <= last[1]) last[1] = Math.max(last[1], right);
    else bars.push([left, right]);
  }
  return bars
    .map(([left, right]) => `M${tenth(left)} ${top}H${tenth(right)}v${height}H${tenth(left)}z`)
    .join('');
}
