import { sameJson } from '../../core/plain';

type Keyed = Record<string, unknown>;

const isRecord = (value: unknown): value is Keyed =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const idOf = (item: unknown): unknown => isRecord(item) && (item.id ?? item.key);
const isKeyedList = (value: unknown): value is Keyed[] => Array.isArray(value) && value.every(idOf);

/** The changes from `base` to `mine`, laid over `theirs`. Where both changed one value, mine wins. */
export function laidOver<T>(base: T, mine: T, theirs: T): T {
  if (sameJson(base, mine)) return theirs;
  if (sameJson(base, theirs)) return mine;
  if (isRecord(base) && isRecord(mine) && isRecord(theirs))
    return Object.fromEntries(
      Object.keys(theirs).map((key) => [key, laidOver(base[key], mine[key], theirs[key])]),
    ) as T;
  if (!isKeyedList(base) || !isKeyedList(mine) || !isKeyedList(theirs)) return mine;
  const ids = new Set([...mine, ...theirs].map(idOf));
  const pick = (list: Keyed[], id: unknown): Keyed | undefined => list.find((each) => idOf(each) === id);
  return [...ids].flatMap((id) => laidOver(pick(base, id), pick(mine, id), pick(theirs, id)) ?? []) as T;
}
