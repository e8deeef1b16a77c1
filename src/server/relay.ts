import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import { isLoopback } from '../sharing/links';
import {
  type FromRelay,
  type News,
  publishSchema,
  type Reply,
  type RequestName,
  revokeSchema,
  type ToRelay,
  watchSchema,
} from '../sharing/protocol';
import { seatOf } from '../sharing/seat-id';
import { type RelayLimits, rateLimiter } from './limits';

type Client = Socket<ToRelay, FromRelay>;

/** The view is kept as text, which takes a fraction of the memory. Null once the seat is revoked. */
type Seat = { stamp: number; view: string | null; writer: Client | null; leftAt: number };

/** Rooms have a prefix so that no seat can be named after a socket's own room. */
const roomOf = (seat: string): string => `seat:${seat}`;

function newsOf(seat: Seat | undefined): News {
  if (!seat) return { news: 'gmAway' };
  if (seat.view === null) return { news: 'revoked' };
  return {
    news: 'view',
    stamp: seat.stamp,
    view: JSON.parse(seat.view),
    age: seat.writer ? null : Math.max(0, Date.now() - seat.leftAt),
  };
}

/** Passes each seat's latest view from its GM to whoever holds its link. It keeps nothing else, and nothing on disk. */
export class Relay {
  private readonly io: Server<ToRelay, FromRelay>;
  private readonly seats = new Map<string, Seat>();
  private readonly sweeper: NodeJS.Timeout;

  constructor(
    server: HttpServer,
    private readonly addresses: () => string[],
    private readonly limits: RelayLimits,
  ) {
    this.io = new Server(server, {
      serveClient: false,
      transports: ['websocket'],
      maxHttpBufferSize: limits.messageBytes,
      // A phone that walks out of range is noticed within ten seconds.
      pingInterval: 5000,
      pingTimeout: 5000,
      allowRequest: (_request, decide) =>
        decide('The relay is full.', this.io.engine.clientsCount < limits.connections),
    });
    this.io.on('connection', (client) => this.welcome(client));
    this.sweeper = setInterval(() => this.forgetIdleSeats(), Math.min(60_000, limits.idleMs)).unref();
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await this.io.close();
  }

  private welcome(client: Client): void {
    const isAllowed = rateLimiter(this.limits);
    const written = new Set<string>();
    let watched: string | null = null;

    const handle = <Message>(
      name: RequestName,
      schema: v.GenericSchema<unknown, Message>,
      answer: (message: Message) => Reply,
    ): void => {
      client.on(name, (message, reply) => {
        if (typeof reply !== 'function') return;
        if (!isAllowed()) reply({ ok: false, refused: 'rate' });
        else reply(v.is(schema, message) ? answer(message as Message) : { ok: false, refused: 'invalid' });
      });
    };

    const writing = (key: string, write: (id: string) => Reply): Reply => {
      const id = seatOf(key);
      const isTooMany = !written.has(id) && written.size >= this.limits.seatsPerConnection;
      if (isTooMany || (!this.seats.has(id) && this.seats.size >= this.limits.seats))
        return { ok: false, refused: 'full' };
      written.add(id);
      return write(id);
    };

    handle('publish', publishSchema, ({ key, stamp, view }) =>
      writing(key, (id) => {
        const before = this.seats.get(id);
        if (before?.view === null) return { ok: false, refused: 'revoked' };
        if (before && stamp < before.stamp) return { ok: false, refused: 'stale', stamp: before.stamp };
        this.seats.set(id, { stamp, view: JSON.stringify(view), writer: client, leftAt: 0 });
        this.tell(id, { news: 'view', stamp, view, age: null });
        return { ok: true, watchers: this.watchersOf(id) };
      }),
    );

    handle('revoke', revokeSchema, ({ key }) =>
      writing(key, (id) => {
        this.seats.set(id, { stamp: 0, view: null, writer: null, leftAt: Date.now() });
        this.tell(id, { news: 'revoked' });
        return { ok: true };
      }),
    );

    handle('watch', watchSchema, ({ seat }) => {
      if (watched !== null && watched !== seat) return { ok: false, refused: 'full' };
      watched = seat;
      void client.join(roomOf(seat));
      client.emit('news', newsOf(this.seats.get(seat)));
      this.countWatchers(seat);
      return { ok: true };
    });

    // Only a GM who knows the relay as localhost needs to be told its other addresses.
    handle('addresses', v.strictObject({}), () => {
      const { address, headers } = client.handshake;
      const isLocal =
        /^(::1|(::ffff:)?127\.[\d.]+)$/.test(address) && isLoopback(headers.host?.replace(/:\d+$/, '') ?? '');
      return { ok: true, addresses: isLocal ? this.addresses() : [] };
    });

    client.on('disconnect', () => {
      if (watched !== null) this.countWatchers(watched);
      for (const id of written) {
        const seat = this.seats.get(id);
        if (seat?.writer !== client) continue;
        this.seats.set(id, { ...seat, writer: null, leftAt: Date.now() });
        this.tell(id, { news: 'gmAway' });
      }
    });
  }

  private tell(seat: string, news: News): void {
    this.io.to(roomOf(seat)).emit('news', news);
  }

  private watchersOf(seat: string): number {
    return this.io.sockets.adapter.rooms.get(roomOf(seat))?.size ?? 0;
  }

  private countWatchers(seat: string): void {
    this.seats.get(seat)?.writer?.emit('watchers', { seat, count: this.watchersOf(seat) });
  }

  private forgetIdleSeats(): void {
    for (const [id, { writer, leftAt }] of this.seats) {
      if (!writer && Date.now() - leftAt >= this.limits.idleMs) this.seats.delete(id);
    }
  }
}
