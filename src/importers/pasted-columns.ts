import { type Field, findOption, readField } from '../core/input/fields';
import { type Unit, unitNamed } from '../core/input/quantity';
import { attempt } from '../core/refusal';
import { folded } from '../core/words';
import { isDescendingArmour } from './matching';
import { fieldHeaded, LONGEST_HEADING, type Sheet } from './spreadsheet';

/** What a heading says: the field, and perhaps its unit or which way armour class runs. */
type Headed = { field: Field; unit?: Unit; scale?: 'ascending' | 'descending' };

/** A column of a party's sheet. One with no `field` is left out. `values` are the cells that hold anything. */
export type Column = Partial<Headed> & { heading: string; at: number; values: string[] };

/** The name that the table knows a character by, which wins over a real name beside it. */
export const ALIAS = /^(alias|runner(name)?|streetname|handle)$/;

const SCALES = [
  ['ascending', /^(aac|asc(ending)?(ac|armou?rclass)|(ac|armou?rclass)(asc|ascending))$/],
  ['descending', /^(dac|acaac|desc(ending)?(ac|armou?rclass)|(ac|armou?rclass)(desc|descending))$/],
] as const;

export const isBlank = (cell: string): boolean => /^([-–—]*|n\/?a|null)$/i.test(cell);

/** Reads "Weight (kg)" and a bare "lb". */
function unitHeaded(fields: readonly Field[], heading: string): Headed | undefined {
  const [, name = '', suffix = ''] =
    /^(.*?)[\s,_/]*(?:\bin\s+)?[([]?([a-z]+)\.?[)\]]?$/i.exec(heading.normalize('NFKC')) ?? [];
  for (const field of fields) {
    const unit = field.kind === 'number' && field.units ? unitNamed(field.units, suffix) : undefined;
    if (unit && (name === '' || fieldHeaded([field], name))) return { field, unit };
  }
}

/** Reads "Con score", "Body (BOD)", "Addiction 2" and "Class & level". */
function looselyHeaded(fields: readonly Field[], heading: string): Field | undefined {
  const named = (text = ''): Field | undefined => fieldHeaded(fields, text);
  const parts = heading.split(/[/&()]|\band\b/i).filter((part) => part.trim());
  const numbered = named(heading.replace(/\d+$/, ''));
  if (numbered?.kind === 'list') return numbered;
  if (ALIAS.test(folded(heading)) || /^(pc|npc|char)name$|^names$/.test(folded(heading)))
    return named('name');
  if (parts.length === 2 && named(parts[0]) === named(parts[1])) return named(parts[0]);
  return (
    named(heading.replace(/[\s_(]*(score|total|ft|feet)\.?\)?$/i, '')) ??
    named(heading.replace(/^max(?!imum)/i, 'maximum')) ??
    parts.map(named).find((field) => field?.kind === 'choice' && !field.initial)
  );
}

export function headed(fields: readonly Field[], heading: string): Headed | undefined {
  if (heading.length > LONGEST_HEADING) return;
  const field = fieldHeaded(fields, heading);
  if (field) return { field };
  const armour = fields.find(isDescendingArmour);
  const [scale] = SCALES.find(([, words]) => words.test(folded(heading))) ?? [];
  if (armour && scale) return { field: armour, scale };
  const loose = looselyHeaded(fields, heading);
  return unitHeaded(fields, heading) ?? (loose && { field: loose });
}

/** Moves a row of units, such as "kg" under "Weight", up into the headings. */
export function withUnitsRow(sheet: Sheet, fields: readonly Field[]): Sheet {
  const [{ cells = [] } = {}, ...rows] = sheet.rows;
  const isUnit = (cell: string): boolean =>
    cell.length <= LONGEST_HEADING && unitHeaded(fields, cell) !== undefined;
  const isUnitsRow =
    cells.some(isUnit) && cells.every((cell) => isBlank(cell) || isUnit(cell) || /^[([]\D*$/.test(cell));
  if (!isUnitsRow) return sheet;
  const headings = sheet.headings.map((heading, at) => {
    const cell = cells[at] ?? '';
    return isUnit(cell) && !headed(fields, heading)?.unit ? `${heading} ${cell}` : heading;
  });
  return { headings, rows };
}

/** Who plays a character, in the words of the form. */
export const roleIn = (cell: string): string =>
  /^(the )?(gm|dm|referee)$/i.test(cell) ? 'npc' : /^player( character)?$/i.test(cell) ? 'pc' : cell;

const isYesOrNo = (cell: string): boolean =>
  attempt(() => readField({ kind: 'toggle', key: '', label: '' }, cell)).ok;

/** Whether a cell could be meant for the field. One that the form needs takes anything, and asks about it. */
function suits(field: Field, cell: string): boolean {
  if (field.kind === 'toggle') return isYesOrNo(cell);
  if (field.kind === 'choice') return !field.initial || findOption(field.options, roleIn(cell)) !== undefined;
  if (field.kind === 'number') return !field.optional || /\p{N}/u.test(cell);
  return true;
}

/** Names are often under an empty corner, or a heading of the GM's own such as "Hero". */
function withNames(columns: Column[], field: Field | undefined): Column[] {
  if (columns.some((column) => column.field === field)) return columns;
  const wordy = columns.filter(
    (column) =>
      !column.field && column.values.length > 0 && column.values.every((cell) => /\p{L}/u.test(cell)),
  );
  const names =
    wordy.find(({ heading }) => /^$|name|^(who|hero|member|guest|adventurer|npc)s?$/.test(folded(heading))) ??
    wordy.find(({ heading }) => folded(heading) === 'player');
  return columns.map((column) => (column === names ? { ...column, field } : column));
}

/** A column is a field's if its heading says so and some cell bears that out: "Role" over "Decker" is not who plays them. */
export function columnsIn({ headings, rows }: Sheet, fields: readonly Field[]): Column[] {
  const columns = headings.map((heading, at): Column => {
    const values = rows.map(({ cells }) => cells[at] ?? '').filter((cell) => !isBlank(cell));
    const found = headed(fields, heading);
    const isTicks = folded(heading) === 'pc' && values.every(isYesOrNo);
    const fits = found && !isTicks && values.some((cell) => suits(found.field, cell));
    return { heading, at, values, ...(fits && found) };
  });
  return withNames(columns, fieldHeaded(fields, 'name'));
}
