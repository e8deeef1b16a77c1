import * as v from 'valibot';
import { count, whole } from '../game/schema';

const name = v.string();
const positive = v.pipe(count, v.minValue(1));

export const calendarSchema = v.object({
  /** Real dates, which skip three leap years in four hundred. */
  real: v.optional(v.boolean()),
  /** A month of one day is a festival. `leapDays` are added to `days` in a leap year. */
  months: v.pipe(
    v.array(v.object({ name, days: count, leapDays: v.optional(count) })),
    v.someItem(({ days }) => days > 0),
  ),
  weekdays: v.array(name),
  /** Each month starts on the first weekday, and festivals have none. */
  weekRestarts: v.optional(v.boolean()),
  era: v.optional(name),
  /** A year whose number divides by this is a leap year. */
  leapEvery: positive,
  /** The campaign's day 1, in days since year 0 began. The bounds keep every sum exact. */
  dayOne: v.pipe(whole, v.minValue(-1e12), v.maxValue(1e12)),
  /** Day 1's place in `weekdays`. */
  weekdayOne: count,
});

/** How a campaign's days are named. No rule reads it. */
export type Calendar = v.InferOutput<typeof calendarSchema>;
export type Month = Calendar['months'][number];
export type Years = Pick<Calendar, 'real' | 'months' | 'leapEvery'>;

function leapYearsBefore({ real, leapEvery }: Years, year: number): number {
  const every = (years: number): number => Math.ceil(year / years);
  return every(leapEvery) - (real ? every(100) - every(400) : 0);
}

export const daysBefore = (years: Years, year: number): number =>
  years.months.reduce(
    (sum, { days, leapDays = 0 }) => sum + days * year + leapDays * leapYearsBefore(years, year),
    0,
  );

export const daysInMonth = (years: Years, { days, leapDays = 0 }: Month, year: number): number =>
  days + leapDays * (leapYearsBefore(years, year + 1) - leapYearsBefore(years, year));

type CalendarDate = {
  year: number;
  month: string;
  day: number;
  isFestival: boolean;
  weekday?: string;
};

/** The date of a day of the campaign, of which the first is 1. */
export function dateOf(calendar: Calendar, dayNumber: number): CalendarDate {
  const { months, weekdays, weekRestarts, leapEvery, dayOne, weekdayOne } = calendar;
  const days = dayOne + dayNumber - 1;
  // The mean year over a whole cycle comes close, and the loops do the rest.
  let year = Math.floor((days * 400 * leapEvery) / daysBefore(calendar, 400 * leapEvery));
  while (daysBefore(calendar, year) > days) year--;
  while (daysBefore(calendar, year + 1) <= days) year++;
  let day = days - daysBefore(calendar, year) + 1;
  let length = 0;
  const month = months.find((each) => {
    day -= length;
    length = daysInMonth(calendar, each, year);
    return day <= length;
  });
  const isFestival = length === 1;
  const place = weekRestarts ? day - 1 : weekdayOne + dayNumber - 1;
  const weekday = weekRestarts && isFestival ? undefined : weekdays[place % weekdays.length];
  return { year, month: month?.name ?? '', day, isFestival, weekday };
}
