import type { Month } from '../core/calendar/calendar';
import { plainText } from '../core/input/numbers';
import { refuse } from '../core/refusal';
import { folded } from '../core/words';
import { readSheet } from './spreadsheet';

/** With these a calendar stays a small part of a player's view. */
export const MOST = { months: 60, weekdays: 30, days: 1000, letters: 30, text: 20_000 };

const SEPARATOR = /[\t,;|]/;
const BULLET = /^(?:[-*•·]\s+|\d+[.)]\s+)/;
const NUMBER = String.raw`(\d+)(?:[.,]0{1,2})?(?:\s*d(?:ays?)?)?`;
const LEAP = String.raw`\s*(?:/|-|or|\()\s*${NUMBER}(?:(?: in| on)?(?: a)? leap(?: years?)?)?`;
/** "30", "30 days", "(30)", "28/29", "28 (29 in leap years)", or the word for a day that stands alone. */
const LENGTH = String.raw`[(\[]?(?:${NUMBER}(?:${LEAP})?|(?<=[(\[]|^|[-:]\s*)(?:festival|holiday))[)\].]*`;
const ONLY_LENGTH = new RegExp(`^${LENGTH}$`, 'i');
const NAME_AND_LENGTH = new RegExp(
  String.raw`^(\P{L}*\p{L}.{0,200}?)(?:[\s:=-]+|(?=[(\[]))(${LENGTH})$`,
  'iu',
);

const bare = (cell: string): string =>
  cell
    .replaceAll('**', '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .trim();

function linesOf(text: string): string[] {
  if (text.length > MOST.text) refuse('That is too much text for a calendar.');
  if (text.includes('\uFFFD')) refuse('Some letters did not come through. Copy and paste the text again.');
  return plainText(text.replace(/\p{Cf}/gu, ''))
    .split(/\r\n?|\n/)
    .map((line) => line.trim().replace(BULLET, ''))
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.startsWith('```'));
}

const cellsOf = (line: string): string[] => line.split(SEPARATOR).map(bare).filter(Boolean);

function checkNames(names: string[], what: 'months' | 'weekdays'): void {
  if (names.length > MOST[what]) refuse(`That is ${names.length} ${what}, and the limit is ${MOST[what]}.`);
  const long = names.find((name) => name.length > MOST.letters);
  if (long) refuse(`“${long.slice(0, 60)}” is too long for a name: the limit is ${MOST.letters} characters.`);
  const split = names.find((name) => SEPARATOR.test(name));
  if (split) refuse(`Leave the comma, semicolon or bar out of “${split}”.`);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) refuse(`“${twice}” is there twice. Give each its own name.`);
}

function monthOf(name: string, length = ''): Month {
  const [whole, plain = '1', inLeapYear] =
    ONLY_LENGTH.exec(length) ??
    refuse(`How many days has “${name.slice(0, 60)}”? Give a whole number after its name.`);
  const [days, most] = [Number(plain), Number(inLeapYear ?? plain)];
  if (!name) refuse(`The month of ${whole} days has no name.`);
  if (most < days) refuse(`“${name}” cannot be shorter in a leap year. Write it as ${most}/${days}.`);
  if (most < 1 || most > MOST.days) refuse(`“${name}” must have from 1 to ${MOST.days} days.`);
  return most > days ? { name, days, leapDays: most - days } : { name, days };
}

/** Columns by their headings. "Month" may head the months' numbers, so "Name" comes first. */
function columnsOf(headings: string[]): { name: number; days: number; leap: number } {
  const headed = (words: RegExp): number => headings.findIndex((heading) => words.test(folded(heading)));
  const name = headed(/^(month)?names?$/);
  return {
    name: name < 0 ? headed(/^months?$/) : name,
    days: headed(/^((number|no)of)?days(inmonth)?$|^length(in)?(days)?$/),
    leap: headed(/leap/),
  };
}

const isHeader = (cells: string[]): boolean => {
  const { name, days } = columnsOf(cells);
  return name >= 0 && days >= 0;
};

function fromTable(text: string): Month[] {
  const { headings, rows } = readSheet(
    text,
    (cells) => Number(isHeader(cells)),
    'Head the columns Month and Days.',
  );
  const { name, days, leap } = columnsOf(headings);
  return rows.map(({ cells }) => {
    const cell = (column: number): string => bare(plainText(cells[column] ?? ''));
    return monthOf(cell(name), /\d/.test(cell(leap)) ? `${cell(days)}/${cell(leap)}` : cell(days));
  });
}

function fromList(lines: string[]): Month[] {
  const rows = lines.filter((line) => !/^totals?\b|^\D*:$/i.test(line)).map(cellsOf);
  const [names = [], lengths = []] = rows;
  const isLength = (cell = ''): boolean => ONLY_LENGTH.test(cell);
  // A row of names above a row of lengths.
  if (rows.length === 2 && names.length === lengths.length && lengths.every(isLength))
    return names.map((name, index) => monthOf(name, lengths[index]));
  // A row may start with the month's number.
  const cells = rows.flatMap((row) => (row.length > 2 && /^\d+$/.test(row[0] ?? '') ? row.slice(1) : row));
  const months: Month[] = [];
  for (let cell = cells.shift(); cell !== undefined; cell = cells.shift()) {
    if (isLength(cell) && /\d/.test(cell)) refuse(`“${cell}” has no month’s name before it.`);
    const [, name = cell, length] = isLength(cells[0])
      ? [cell, cell, cells.shift()]
      : (NAME_AND_LENGTH.exec(cell) ?? []);
    months.push(monthOf(name, length));
  }
  return months;
}

/** Months as people type or paste them: a list, on one line or many, or a table with or without a header. */
export function readMonths(text: string): Month[] {
  const lines = linesOf(text);
  const months = lines.map(cellsOf).some(isHeader)
    ? fromTable(text)
    : fromList(lines.filter((line) => !isHeader(line.split(/\s+/))));
  if (!months.some(({ days }) => days > 0))
    refuse('List the months, each with its days, such as “Thaw, 30”.');
  checkNames(
    months.map(({ name }) => name),
    'months',
  );
  return months;
}

export const writeMonths = (months: readonly Month[]): string =>
  months
    .map(({ name, days, leapDays }) => `${name}, ${days}${leapDays ? `/${days + leapDays}` : ''}`)
    .join('\n');

/** Names on lines or between commas, or with only spaces between them. There may be none. */
export function readWeekdays(text: string): string[] {
  const cells = linesOf(text).flatMap(cellsOf);
  const names =
    cells.length === 1 ? String(cells[0]).split(' ') : cells.map((cell) => cell.replace(/^and |\.$/g, ''));
  checkNames(names, 'weekdays');
  return names;
}
