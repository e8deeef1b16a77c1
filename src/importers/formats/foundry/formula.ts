import { numberOf } from '../../json';

/**
 * The value of a sum such as "+1 + max(1, @abilities.cha.mod)", which is all that a standing bonus usually is.
 * Undefined for dice and anything else.
 */
export function valueOfFormula(
  formula: string,
  lookUp: (path: string) => number | undefined,
): number | undefined {
  if (formula.length > 200) return undefined;
  const sum = formula
    .replace(/@([\w.]+(?:-[a-z][\w.]*)*)/gi, (_whole, path: string) => `${lookUp(path) ?? '?'}`)
    .replace(/\s/g, '')
    .replace(/(max|min)\((-?\d+),(-?\d+)\)/g, (_whole, name: 'max' | 'min', a, b) => `${Math[name](a, b)}`)
    .replace(/\+\+|--/g, '+')
    .replace(/\+-|-\+/g, '-');
  const terms = sum.split(/(?=[+-])/).map((term) => (term === '' ? 0 : numberOf(term)));
  return terms.includes(undefined) ? undefined : terms.reduce<number>((total, term = 0) => total + term, 0);
}
