import { expect, it } from 'vitest';
import { DAY, HOUR, WEEK } from '../../core/clock';
import { barsPath, conditionLanes, stepPath } from './geometry';
import { timeTicks } from './ticks';

const point = (at, level, ...names) => ({
  at,
  reading: { level, conditions: names.map((name) => ({ id: name, name })) },
});
const same = (value) => value;

it('the line holds each level until the next', () => {
  expect(stepPath([point(0, 1), point(5, 1), point(10, 3)], 20, same, ({ level }) => level)).toBe(
    'M0,1 10,1 10,3 20,3',
  );
});

it('a condition is one span across readings that keep it, and runs to the end if it has not lifted', () => {
  const [{ spans }] = conditionLanes(
    [point(0, 0, 'Asleep'), point(5, 1, 'Asleep'), point(8, 1), point(9, 1, 'Asleep')],
    12,
  );
  expect(spans).toEqual([
    { from: 0, to: 8 },
    { from: 9, to: 12 },
  ]);
});

it('marks too close to tell apart are drawn as one', () => {
  expect(
    barsPath(
      [0, 1, 10].map((at) => ({ from: at, to: at })),
      same,
      0,
      4,
    ),
  ).toBe('M0 0H2.5v4H0zM10 0H11.5v4H10z');
});

it('an evening is ticked in hours and a year in days', () => {
  const labels = (range) => timeTicks(range, 4).map(({ label }) => label);
  expect(labels({ from: 20 * HOUR, to: DAY + 2 * HOUR })).toEqual(['20:00', '22:00', 'Day 2', '02:00']);
  expect(labels({ from: 1, to: 52 * WEEK })).toEqual(['Day 92', 'Day 183', 'Day 274', 'Day 365']);
});
