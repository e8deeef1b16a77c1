const UNITS: readonly [Intl.RelativeTimeFormatUnit, milliseconds: number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

/** "3 days ago", for a wall-clock time. */
export function ago(then: number, now = Date.now()): string {
  const [unit, length] = UNITS.find(([, size]) => now - then >= size) ?? [];
  return unit && length
    ? new Intl.RelativeTimeFormat('en').format(-Math.floor((now - then) / length), unit)
    : 'just now';
}
