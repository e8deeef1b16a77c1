import type { Scale } from '../status';
import { type Band, checkSpans, readSpan, type Span } from './bands';

export const FROM_ZERO: Span = { from: 0, to: Infinity };
export const FROM_ONE: Span = { from: 1, to: Infinity };
export const EVERY_NUMBER: Span = { from: -Infinity, to: Infinity };

/** A `check` for a table with a span column, whose rows must cover `covers` exactly once. */
export const covering =
  (covers: Span) =>
  (rows: readonly { span: string }[]): void =>
    checkSpans(
      rows.map(({ span }) => readSpan(span)),
      covers,
    );

/** The bands of a scale, from a table of states. Every band but the first moves up by `offset`. */
export const scaleBands = (states: readonly Band<{ name: string }>[], offset = 0): Scale['bands'] =>
  states.map(({ name, from }, index) => ({ name, from: index === 0 ? 0 : from + offset }));
