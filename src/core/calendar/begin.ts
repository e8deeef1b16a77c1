import { sum } from '../plain';
import { refuse } from '../refusal';
import { counted } from '../words';
import { type Calendar, daysBefore, daysInMonth, type Month } from './calendar';

/** A calendar that is not yet tied to a campaign's days. */
export type Almanac = Omit<Calendar, 'dayOne' | 'weekdayOne'>;

/** `month` and `weekday` are places in their lists. A real date's weekday is worked out. */
type GivenDate = { year: number; month: number; day: number; weekday?: number };

const REAL_MONTHS = {
  January: 31,
  February: 28,
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
};

export const REAL_DATES: Almanac = {
  real: true,
  months: Object.entries(REAL_MONTHS).map(
    ([name, days]): Month => (name === 'February' ? { name, days, leapDays: 1 } : { name, days }),
  ),
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  leapEvery: 4,
};

/** 1 January of the year 0 was a Saturday. */
const FIRST_REAL_WEEKDAY = 5;

/** The calendar in which the campaign's day `dayNumber` has this date. */
export function calendarWith(almanac: Almanac, dayNumber: number, date: GivenDate): Calendar {
  const { year, day } = date;
  const lengths = almanac.months.map((month) => daysInMonth(almanac, month, year));
  const length = lengths[date.month] ?? 0;
  if (day > length)
    refuse(`${almanac.months[date.month]?.name} has ${counted(length, 'day')} in ${year}, so no day ${day}.`);
  const days = daysBefore(almanac, year) + sum(lengths.slice(0, date.month)) + day - 1;
  const weekday = almanac.real ? days + FIRST_REAL_WEEKDAY : (date.weekday ?? 0);
  const week = almanac.weekdays.length || 1;
  const since = dayNumber - 1;
  return { ...almanac, dayOne: days - since, weekdayOne: (((weekday - since) % week) + week) % week };
}
