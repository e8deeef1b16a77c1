import { io, type Socket } from 'socket.io-client';
import type { FromRelay, ToRelay } from './protocol';

export type Connection = Socket<FromRelay, ToRelay>;

/** Connects to the relay in the folder `base`, and keeps reconnecting until it is closed. */
export function connect(base: string): Connection {
  const { origin, pathname } = new URL('socket.io', base);
  return io(origin, {
    path: pathname,
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3000,
    timeout: 5000,
  });
}

/** Carries a seat's news between tabs of one browser, with no relay. */
export const localChannel = (seat: string): BroadcastChannel => new BroadcastChannel(`nightcap:seat:${seat}`);
