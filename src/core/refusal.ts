/** Something the user asked for cannot be done. The message is written for them, and nothing has changed. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}

export type Attempt<T> = { ok: true; value: T } | { ok: false; problem: string };

/** Turns a refusal into a value, for forms that show it beside a field. Real faults still throw. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.message };
    throw error;
  }
}

/** Runs `work`, and says where a refusal came from. */
export function within<T>(place: string, work: () => T): T {
  const result = attempt(work);
  return result.ok ? result.value : refuse(`${place}: ${result.problem}`);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
