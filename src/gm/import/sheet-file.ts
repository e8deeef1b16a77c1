import { MEGABYTE, readText, refuseOver } from '../../core/input/files';
import { refuse } from '../../core/refusal';
import type { NamedSheet } from '../../importers/workbook';
import { textFile } from '../../ui/text-file';
import { readWorkbookInWorker } from './workbook-in-worker';

const MOST_BYTES = 5 * MEGABYTE;

export const SHEET_FILES = `.xlsx or CSV, up to ${MOST_BYTES / MEGABYTE} MB`;

export const isSheetFile = ({ name }: File): boolean =>
  /\.([ct]sv|tab|txt|xls[xmb]?|ods|numbers)$/i.test(name);

/** The sheets of a workbook, or the one sheet of a text file. Each library is loaded when it is first needed. */
export async function sheetsIn(file: File): Promise<NamedSheet[]> {
  if (/\.(xlsb?|ods|numbers)$/i.test(file.name)) refuse('Save it as .xlsx or CSV first.');
  refuseOver(file, MOST_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.xls[xm]$/i.test(file.name)) return readWorkbookInWorker(bytes);
  const { detect } = await import('jschardet');
  // A few names are too little to tell one code page from another, so only Excel's usual one is offered.
  const { encoding } = detect(bytes, { detectEncodings: ['UTF-8', 'windows-1252'] });
  return [{ name: file.name, text: await readText(textFile(file, encoding ?? undefined), MOST_BYTES) }];
}
