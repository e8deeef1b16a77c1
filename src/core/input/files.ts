import { refuse } from '../refusal';

/** As much of a `File` as Nightcap uses. */
export type TextFile = { name: string; size: number; text(): Promise<string> };

export const MEGABYTE = 1_000_000;

export function refuseOver({ size }: TextFile, mostBytes: number): void {
  if (size > mostBytes) refuse(`It is too large: the limit is ${mostBytes / MEGABYTE} MB.`);
}

/** Refuses an oversized file before reading any of it. */
export async function readText(file: TextFile, mostBytes: number): Promise<string> {
  refuseOver(file, mostBytes);
  const text = await file.text();
  if (text.includes('\0'))
    refuse('It is not a text file. If it is a spreadsheet or is compressed, save it as plain text first.');
  return text.trim() === '' ? refuse('It is empty.') : text;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('It is cut short or garbled.');
  }
}

/** JSON of any other kind reads as an object that lacks the keys wanted. */
export const parseObject = (text: string): Record<string, unknown> => ({ ...(parseJson(text) as object) });
