import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/universal';
import { MEGABYTE } from '../core/input/files';
import { sum } from '../core/plain';
import { Refusal, refuse } from '../core/refusal';

const MOST_UNPACKED = 20 * MEGABYTE;
const MOST_CELLS = 2_000_000;

export type NamedSheet = { name: string; text: string };

/** A cell that holds something, and its place. */
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]{0,200}?\br=["']([A-Z]{1,3})(\d+)["'][^<>]{0,200}(?<!\/)>(?!<\/)/g;

/** How many cells there are from A1 to a sheet's last row and column. */
function extentOf(xml: Uint8Array): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of strFromU8(xml).matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((place, letter) => 26 * place + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

/**
 * The workbook's XML, zipped again with no compression. The library would inflate a large part in a
 * worker made from a blob, which the page's content security policy forbids.
 */
function inflated(bytes: Uint8Array): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      size += originalSize;
      if (size > MOST_UNPACKED)
        refuse(
          `Its sheets come to over ${MOST_UNPACKED / MEGABYTE} MB unpacked. Copy the one that you want to a new workbook.`,
        );
      return true;
    },
  });
  // The library fills in every empty cell, so one stray value far from the rest could use up all the memory.
  if (sum(Object.values(parts).map(extentOf)) > MOST_CELLS)
    refuse(
      `Its sheets span over ${MOST_CELLS.toLocaleString('en')} cells, perhaps for a stray value far from the rest. Copy the rows that you want to a new workbook.`,
    );
  return zipSync(parts, { level: 0 });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  // A formula's 0.1 + 0.2 is stored with an error that no spreadsheet shows.
  return typeof cell === 'number' ? String(Number(cell.toPrecision(12))) : String(cell ?? '');
}

/** Each sheet of an .xlsx file that has anything in it, as the text that copying its cells would give. */
export async function readWorkbook(bytes: Uint8Array): Promise<NamedSheet[]> {
  try {
    const sheets = (await readExcelFile(inflated(bytes)))
      .map(({ sheet, data }) => ({
        name: sheet,
        text: Papa.unparse(
          data.map((row) => row.map(textOf)),
          { delimiter: '\t', newline: '\n' },
        ),
      }))
      .filter(({ text }) => text.trim() !== '');
    return sheets.length > 0 ? sheets : refuse('It is empty.');
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('It is not an .xlsx workbook, or it is damaged or has a password.');
  }
}
