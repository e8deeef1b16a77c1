import type { Field } from '../core/input/fields';
import { parseQuantity, type Unit, unitNamed } from '../core/input/quantity';
import { LIMITS } from '../core/limits';
import { refuse } from '../core/refusal';
import { listed } from '../core/words';
import { type Found, factsFrom } from './facts';
import { fieldHeaded, readSheet, refuseRepeats } from './spreadsheet';

type Column = { field: Field; unit?: Unit };

/** Reads "Con", "Weight (kg)" and a bare "lb". */
function columnHeaded(fields: readonly Field[], heading: string): Column | undefined {
  const plain = fieldHeaded(fields, heading);
  if (plain) return { field: plain };
  const [, name = '', suffix = ''] =
    /^(.*?)[\s,_/]*(?:\bin\s+)?[([]?([a-z]+)\.?[)\]]?$/i.exec(heading.normalize('NFKC')) ?? [];
  for (const field of fields) {
    const unit = field.kind === 'number' && field.units ? unitNamed(field.units, suffix) : undefined;
    if (unit && (name === '' || fieldHeaded([field], name))) return { field, unit };
  }
}

function withUnit({ field, unit }: Column, cell = ''): string {
  const isBare = unit && field.kind === 'number' && parseQuantity(cell, field.units ?? [])?.unit === null;
  return isBare ? `${cell} ${unit.label}` : cell;
}

export function readPastedRows(text: string, fields: readonly Field[]): Found[] {
  const wanted = listed(
    fields
      .filter(
        (field) =>
          !field.optional &&
          (field.kind === 'number' || field.key === 'name' || (field.kind === 'choice' && !field.initial)),
      )
      .map(({ label }) => label),
  );
  // One known word could be a title or a name, so a header has at least two.
  const score = (cells: string[]): number =>
    Math.max(0, cells.filter((cell) => columnHeaded(fields, cell)).length - 1);
  const { headings, rows } = readSheet(text, score, `No header row was found. It should have ${wanted}.`);
  if (rows.length > LIMITS.characters)
    refuse(`That is ${rows.length} rows, and a party can have at most ${LIMITS.characters} characters.`);
  const columns = headings.map((heading) => columnHeaded(fields, heading));
  refuseRepeats(columns.map((column) => column?.field));
  const ignored = headings
    .filter((heading, index) => heading && !columns[index])
    .map((heading) => `“${heading}”`);

  return rows.map(({ cells }, index) => ({
    facts: factsFrom(
      Object.fromEntries(
        columns.flatMap((column, at) => (column ? [[column.field.label, withUnit(column, cells[at])]] : [])),
      ),
    ),
    notes:
      index === 0 && ignored.length > 0
        ? [`Columns left out, as these rules have none like them: ${listed(ignored)}.`]
        : [],
  }));
}
