/** What a source says of one character, by heading, in the source's own words. A list holds one set of facts an item. */
export type Facts = { [heading: string]: string | Facts[] };

export type Found = { facts: Facts; notes: string[] };

/** Leaves out whatever the source left empty. */
export const factsFrom = (entries: Record<string, unknown>): Facts =>
  Object.fromEntries(
    Object.entries(entries).flatMap(([heading, value]): [string, string | Facts[]][] => {
      if (Array.isArray(value)) return [[heading, value]];
      const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
      return text === '' ? [] : [[heading, text]];
    }),
  );
