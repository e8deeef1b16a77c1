import * as v from 'valibot';
import { parseObject } from '../core/input/files';
import { attempt } from '../core/refusal';
import type { Audience } from './build-view';
import { TOKEN } from './protocol';
import { newWriteKey } from './seat-id';

const key = v.pipe(v.string(), v.regex(TOKEN));

const seatsSchema = v.object({
  revision: v.number(),
  /** Null until the GM first decides. */
  isOn: v.nullable(v.boolean()),
  /** Null for the relay that served the page. */
  relay: v.nullable(v.string()),
  /** The address last chosen for the links. */
  address: v.nullable(v.string()),
  keys: v.record(v.string(), key),
  /** Kept after delivery too, so that a restarted relay can be told again. */
  revoked: v.array(v.object({ key, delivered: v.boolean() })),
});

/** A campaign's sharing. It is stored apart from the save, so that neither undo nor a backup can bring a key back. */
export type Seats = v.InferOutput<typeof seatsSchema>;

const NO_SEATS: Seats = { revision: 0, isOn: null, relay: null, address: null, keys: {}, revoked: [] };
const DELIVERED_KEPT = 30;

export function readSeats(text: string | null): Seats {
  const read = attempt(() => parseObject(text ?? '{}'));
  return read.ok && v.is(seatsSchema, read.value) ? read.value : NO_SEATS;
}

export const audienceOf = (name: string): Audience => (name === 'table' ? name : Number(name));

export function withSeatsFor(seats: Seats, audiences: readonly Audience[]): Seats {
  const missing = audiences.filter((audience) => !seats.keys[audience]);
  return missing.length === 0
    ? seats
    : {
        ...seats,
        keys: { ...seats.keys, ...Object.fromEntries(missing.map((audience) => [audience, newWriteKey()])) },
      };
}

export function withRevoked(seats: Seats, audiences: readonly Audience[]): Seats {
  const entries = Object.entries(seats.keys);
  const isRevoked = ([name]: [string, string]): boolean => audiences.includes(audienceOf(name));
  // Keys that have never left the device need no word to a relay.
  const fresh = entries
    .filter(isRevoked)
    .map(([, revoked]) => ({ key: revoked, delivered: seats.isOn !== true }));
  return {
    ...seats,
    keys: Object.fromEntries(entries.filter((entry) => !isRevoked(entry))),
    revoked: [...seats.revoked, ...fresh],
  };
}

export function withDelivered(seats: Seats, deliveredKey: string): Seats {
  const revoked = seats.revoked.map((each) =>
    each.key === deliveredKey ? { ...each, delivered: true } : each,
  );
  return {
    ...seats,
    revoked: revoked.filter(({ delivered }, index) => !delivered || index >= revoked.length - DELIVERED_KEPT),
  };
}

export const needsRelay = ({ isOn, revoked }: Seats): boolean =>
  isOn === true || revoked.some(({ delivered }) => !delivered);

export const withAllRevoked = (seats: Seats): Seats =>
  withRevoked(seats, Object.keys(seats.keys).map(audienceOf));
