import { createStore } from 'zustand/vanilla';
import type { Audience } from './build-view';
import { type Connection, connect } from './connection';
import { Outbox, REPLY_MS, RETRY_MS } from './outbox';
import type { Reply } from './protocol';
import { audienceOf, needsRelay, type Seats, withDelivered } from './seats';
import type { View } from './view';

export type Sharing = {
  seats: Seats;
  relay: 'unused' | 'connecting' | 'connected' | 'unreachable';
  /** Where the relay says that phones can reach it. */
  addresses: string[];
  /** How many pages are open on each seat, through the relay. */
  watchers: Record<string, number>;
  isRelayFull: boolean;
};

export type PublisherOptions = {
  seats: Seats;
  ownRelay: string;
  viewFor(audience: Audience): View;
  keep(seats: Seats): void;
};

/** The GM's end of sharing: keeps each seat's view current, here and on the relay. */
export class Publisher {
  readonly store;
  private readonly outboxes = new Map<string, Outbox>();
  private link: { base: string; connection: Connection } | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: PublisherOptions) {
    this.store = createStore<Sharing>(() => ({
      seats: options.seats,
      relay: 'unused',
      addresses: [],
      watchers: {},
      isRelayFull: false,
    }));
    this.reconcile();
  }

  get seats(): Seats {
    return this.store.getState().seats;
  }

  change(update: (seats: Seats) => Seats): void {
    const updated = update(this.seats);
    if (updated === this.seats) return;
    const seats = { ...updated, revision: updated.revision + 1 };
    this.store.setState({ seats });
    this.options.keep(seats);
    this.reconcile();
    void this.deliverRevocations(false);
  }

  publish(): void {
    for (const [name, key] of Object.entries(this.seats.keys))
      this.outboxes.get(key)?.show(this.options.viewFor(audienceOf(name)));
  }

  close(): void {
    clearTimeout(this.retry);
    for (const outbox of this.outboxes.values()) outbox.close('gmAway');
    this.outboxes.clear();
    this.link?.connection.close();
  }

  private get liveRelay(): Connection | null {
    return this.seats.isOn ? (this.link?.connection ?? null) : null;
  }

  /** Brings the outboxes and the connection in line with the seats. */
  private reconcile(): void {
    const keys = Object.values(this.seats.keys);
    for (const [key, outbox] of this.outboxes) {
      if (keys.includes(key)) continue;
      outbox.close('revoked');
      this.outboxes.delete(key);
    }
    const base = needsRelay(this.seats) ? (this.seats.relay ?? this.options.ownRelay) : undefined;
    if (base !== this.link?.base) {
      this.link?.connection.close();
      this.link = base ? { base, connection: this.open(base) } : null;
      this.store.setState({ relay: base ? 'connecting' : 'unused', addresses: [], watchers: {} });
    }
    for (const key of keys.filter((each) => !this.outboxes.has(each))) {
      const outbox: Outbox = new Outbox(key, (reply) => this.noteReply(outbox.seat, reply));
      this.outboxes.set(key, outbox);
    }
    for (const outbox of this.outboxes.values()) outbox.useRelay(this.liveRelay);
    this.publish();
  }

  private open(base: string): Connection {
    const connection = connect(base);
    const lost = (): void => this.store.setState({ relay: 'unreachable', watchers: {} });
    connection.on('connect_error', lost).on('disconnect', lost);
    connection.on('watchers', ({ seat, count }) => this.noteReply(seat, { ok: true, watchers: count }));
    connection.on('connect', () => {
      connection.emit('addresses', {}, (reply) =>
        this.store.setState({ relay: 'connected', addresses: (reply.ok && reply.addresses) || [] }),
      );
      void this.deliverRevocations(true);
      for (const outbox of this.outboxes.values()) outbox.useRelay(this.liveRelay);
    });
    return connection;
  }

  private async deliverRevocations(evenDelivered: boolean): Promise<void> {
    const connection = this.link?.connection;
    const owed = this.seats.revoked.filter(({ delivered }) => evenDelivered || !delivered);
    if (!connection?.connected || owed.length === 0) return;
    const replies = await Promise.all(
      owed.map(({ key }) =>
        connection
          .timeout(REPLY_MS)
          .emitWithAck('revoke', { key })
          .catch(() => null),
      ),
    );
    const done = owed.filter(({ delivered }, index) => !delivered && replies[index]?.ok);
    if (!connection.connected) return;
    if (done.length > 0)
      this.change((seats) => done.reduce((sofar, { key }) => withDelivered(sofar, key), seats));
    else if (owed.some(({ delivered }) => !delivered))
      this.retry = setTimeout(() => this.deliverRevocations(false), RETRY_MS);
  }

  private noteReply(seat: string, reply: Reply): void {
    const { watchers, isRelayFull } = this.store.getState();
    if (!reply.ok) this.store.setState({ isRelayFull: reply.refused === 'full' });
    else if (isRelayFull || watchers[seat] !== reply.watchers)
      this.store.setState({ isRelayFull: false, watchers: { ...watchers, [seat]: reply.watchers ?? 0 } });
  }
}
