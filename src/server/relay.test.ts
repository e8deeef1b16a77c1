import { once } from 'node:events';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { connect } from '../sharing/connection';
import { newWriteKey, seatOf } from '../sharing/seat-id';
import { watchSeat } from '../sharing/watcher';
import { phoneAddresses } from './addresses';
import { RELAY_LIMITS } from './limits';
import { startServer } from './server';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

const PATIENTLY = 20_000;
const viewAt = (now, campaign = 'Test') => ({ kind: 'table', campaign, now, party: [] });

async function startRelay(limits = {}) {
  const { port, close } = await startServer({
    folder: 'public',
    port: 0,
    host: '127.0.0.1',
    limits: { ...RELAY_LIMITS, ...limits },
  });
  cleanUps.push(close);
  const url = `http://127.0.0.1:${port}/`;
  function client() {
    const socket = connect(url);
    cleanUps.push(() => socket.close());
    const heard = [];
    socket.on('news', (news) => heard.push(news));
    const publish = (key, stamp, view = viewAt(stamp)) => socket.emitWithAck('publish', { key, stamp, view });
    const watch = async (seat) => (await socket.emitWithAck('watch', { seat })).ok && heard.at(-1);
    return { socket, publish, watch };
  }
  return { url, client, gm: client(), key: newWriteKey() };
}

describe('the relay', () => {
  it('gives a latecomer only the last view', async () => {
    const { gm, key, client } = await startRelay();
    await gm.publish(key, 1);
    await gm.publish(key, 2);
    expect(await client().watch(seatOf(key))).toEqual({ news: 'view', stamp: 2, view: viewAt(2), age: null });
  });

  it('drops an older view that arrives late', async () => {
    const { gm, key, client } = await startRelay();
    await gm.publish(key, 5);
    expect(await gm.publish(key, 4)).toEqual({ ok: false, refused: 'stale', stamp: 5 });
    expect((await client().watch(seatOf(key))).view.now).toBe(5);
  });

  it('lets nobody write to a seat, or revoke it, with its link', async () => {
    const { gm, key, client } = await startRelay();
    await gm.publish(key, 1);
    const player = client();
    await player.publish(seatOf(key), 9);
    await player.socket.emitWithAck('revoke', { key: seatOf(key) });
    expect((await player.watch(seatOf(key))).view.now).toBe(1);
  });

  it('never serves a revoked seat again', async () => {
    const { gm, key, client } = await startRelay();
    await gm.publish(key, 1);
    await gm.socket.emitWithAck('revoke', { key });
    expect(await gm.publish(key, 2)).toMatchObject({ refused: 'revoked' });
    expect(await client().watch(seatOf(key))).toEqual({ news: 'revoked' });
  });

  it.each([
    ['a short key', { key: 'abc', stamp: 1, view: viewAt(1) }],
    [
      'a view with a field that views lack',
      { key: newWriteKey(), stamp: 1, view: { ...viewAt(1), notes: 'x' } },
    ],
    ['a stamp that is not a number', { key: newWriteKey(), stamp: '1', view: viewAt(1) }],
    ['nothing', null],
  ])('refuses %s', async (_title, message) => {
    const { gm } = await startRelay();
    gm.socket.emit('publish', message);
    expect(await gm.socket.emitWithAck('publish', message)).toEqual({ ok: false, refused: 'invalid' });
  });

  it('hangs up on an oversized message', async () => {
    const { gm, key, client } = await startRelay();
    await expect(gm.publish(key, 1, viewAt(1, 'x'.repeat(RELAY_LIMITS.messageBytes)))).rejects.toThrow(
      /disconnected/,
    );
    expect(await client().watch(seatOf(key))).toEqual({ news: 'gmAway' });
  });

  it('refuses messages past the rate', async () => {
    const { gm, key } = await startRelay({ messageBurst: 3, messagesPerSecond: 0 });
    const replies = await Promise.all([1, 2, 3, 4].map((stamp) => gm.publish(key, stamp)));
    expect(replies.map(({ refused }) => refused)).toEqual([undefined, undefined, undefined, 'rate']);
  });

  it.each(['seats', 'seatsPerConnection'])(
    'refuses a new seat past the limit on %s, and keeps the old ones going',
    async (limit) => {
      const { gm, key } = await startRelay({ [limit]: 1 });
      await gm.publish(key, 1);
      expect([await gm.publish(newWriteKey(), 1), await gm.publish(key, 2)]).toMatchObject([
        { refused: 'full' },
        { ok: true },
      ]);
    },
  );

  it('refuses a connection past the limit', async () => {
    const { gm, key, client } = await startRelay({ connections: 1 });
    await gm.publish(key, 1);
    const { socket } = client();
    await once(socket, 'connect_error');
    expect(socket.connected).toBe(false);
  });

  it('forgets a seat once its GM has been gone a while, and no other', async () => {
    const { gm, key, client } = await startRelay({ idleMs: 20 });
    const [staying, otherKey] = [client(), newWriteKey()];
    await Promise.all([gm.publish(key, 1), staying.publish(otherKey, 1)]);
    gm.socket.close();
    const watcher = client();
    await vi.waitFor(
      async () => expect(await watcher.watch(seatOf(key))).toEqual({ news: 'gmAway' }),
      PATIENTLY,
    );
    expect(await client().watch(seatOf(otherKey))).toMatchObject({ news: 'view' });
  });
});

it('a phone keeps its view when a restarted relay offers an older one', async () => {
  const { url, gm, key } = await startRelay();
  await gm.publish(key, 3);
  const seen = [];
  cleanUps.push(
    watchSeat(seatOf(key), url, { stamp: 5, view: viewAt(5), asOf: 0 }, ({ held }) =>
      seen.push(held.view.now),
    ),
  );
  await vi.waitFor(() => expect(seen).toEqual([5]), PATIENTLY);
  await gm.publish(key, 6);
  await vi.waitFor(() => expect(seen).toEqual([5, 6]), PATIENTLY);
});

it('the server gives out only its folder’s files, with a content security policy', async () => {
  const { url } = await startRelay();
  const responses = await Promise.all(
    ['icon.svg', '..%2fpackage.json', 'package.json', 'socket.io/socket.io.js'].map((path) =>
      fetch(url + path),
    ),
  );
  expect(responses.map(({ ok }) => ok)).toEqual([true, false, false, false]);
  expect(responses[0].headers.get('content-security-policy')).toContain("default-src 'self'");
});

it('phones are offered each network address, home Wi-Fi first, and never loopback', () => {
  const at = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    bridge: at('172.17.0.1'),
    wifi: at('192.168.1.20'),
    unplugged: at('169.254.0.9'),
  };
  expect(phoneAddresses('0.0.0.0', 4747, interfaces)).toEqual([
    'http://192.168.1.20:4747/',
    'http://172.17.0.1:4747/',
  ]);
  expect(['127.0.0.1', 'localhost', '::1'].flatMap((host) => phoneAddresses(host, 4747, interfaces))).toEqual(
    [],
  );
});
