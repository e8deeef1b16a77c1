/** The difference between two JSON values: `[value]` replaces, `[]` deletes, and an object descends by key or index. */
export type Patch = [] | [unknown] | { [key: string]: Patch };

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

function sameShape(a: Branch, b: Branch): boolean {
  return Array.isArray(a) ? Array.isArray(b) && a.length === b.length : !Array.isArray(b);
}

function changes(from: unknown, to: unknown): Patch | null {
  if (from === to) return null;
  if (to === undefined) return [];
  if (!isBranch(from) || !isBranch(to) || !sameShape(from, to)) return [to];
  const patch: Record<string, Patch> = {};
  for (const key of Object.keys({ ...from, ...to })) {
    const change = changes(from[key], to[key]);
    if (change) patch[key] = change;
  }
  return Object.keys(patch).length > 0 ? patch : null;
}

export const diff = <T>(from: T, to: T): Patch => changes(from, to) ?? {};

/** Returns a new value that shares whatever the patch leaves alone. */
export function applyPatch<T>(value: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T;
  const result = (Array.isArray(value) ? [...value] : { ...value }) as Branch;
  for (const [key, change] of Object.entries(patch)) {
    const changed = applyPatch(result[key], change);
    if (changed === undefined) delete result[key];
    else result[key] = changed;
  }
  return result as T;
}
