import { refuse } from '../refusal';
import { numeral } from '../words';

export type NumberRange = { min: number; max: number; decimals?: number };

/** Maps the dashes and full-width digits of word processors and phones to plain ones. */
export const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .trim();

/** Null unless the text is plainly one number. "1,234" is not: it is read two ways around the world. */
export function parseNumber(text: string): number | null {
  const plain = plainText(text).replace(/^([+-])\s+/, '$1');
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(plain) || /^[+-]?[1-9]\d{0,2}[.,](?!000)\d{3}$/.test(plain))
    return null;
  if (/^[+-]?[1-9]\d{0,2},000$/.test(plain)) return null;
  return Number(plain.replace(',', '.')) + 0;
}

export function describeRange({ min, max, decimals }: NumberRange): string {
  const span = `from ${numeral(min)} to ${numeral(max)}`;
  return decimals ? `a number ${span}, with at most ${decimals} decimals` : `a whole number ${span}`;
}

export function readNumber(input: unknown, range: NumberRange): number {
  const value = typeof input === 'string' ? parseNumber(input) : input;
  const fits =
    typeof value === 'number' &&
    value >= range.min &&
    value <= range.max &&
    Number(value.toFixed(range.decimals ?? 0)) === value;
  return fits ? value : refuse(`Enter ${describeRange(range)}.`);
}
