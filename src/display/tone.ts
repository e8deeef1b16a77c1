/** The text colour for a severity from 0 to 1. Gauges and charts draw in the current colour. */
export function toneOf(severity: number): string {
  if (severity === 0) return 'text-calm';
  if (severity < 0.45) return 'text-warm';
  return severity < 0.8 ? 'text-hot' : 'text-dire';
}
