import * as v from 'valibot';
import { connect, localChannel } from './connection';
import { type News, newsSchema } from './protocol';
import { viewSchema } from './view';

export const heldSchema = v.object({
  stamp: v.number(),
  view: viewSchema,
  /** When the view was last known to be current, by this device's clock. */
  asOf: v.number(),
});

export type Held = v.InferOutput<typeof heldSchema>;

export type Watched = { held: Held | null; status: 'connecting' | 'live' | 'gmAway' | 'noLink' | 'revoked' };

type Route = 'relay' | 'local';

const ASK_MS = 3000;

/** The player's end of sharing: follows one seat through the relay and through this browser, whichever answers. */
export function watchSeat(
  seat: string,
  base: string,
  remembered: Held | null,
  onChange: (watched: Watched) => void,
): () => void {
  const connection = connect(base);
  const channel = localChannel(seat);
  const live = new Set<Route>();
  let held = remembered;
  let isRevoked = false;
  let hasLocalAnswer = false;

  function report(): void {
    const away = connection.connected ? 'gmAway' : 'noLink';
    onChange(isRevoked ? { held: null, status: 'revoked' } : { held, status: live.size > 0 ? 'live' : away });
  }

  function lose(route: Route): void {
    if (live.delete(route) && held) held = { ...held, asOf: Date.now() };
    report();
  }

  function hear(route: Route, news: News): void {
    if (news.news === 'revoked') isRevoked = true;
    if (news.news !== 'view') {
      lose(route);
      return;
    }
    const { stamp, view, age } = news;
    if (stamp >= (held?.stamp ?? 0))
      held = { stamp, view: held && stamp === held.stamp ? held.view : view, asOf: Date.now() - (age ?? 0) };
    if (age === null) live.add(route);
    else live.delete(route);
    report();
  }

  const watch = (): void => void connection.emit('watch', { seat }, () => undefined);
  connection.on('connect', watch);
  connection.on('news', (news) => v.is(newsSchema, news) && hear('relay', news));
  connection.on('connect_error', () => lose('relay')).on('disconnect', () => lose('relay'));
  channel.onmessage = ({ data }) => {
    if (!v.is(newsSchema, data)) return;
    hasLocalAnswer = true;
    hear('local', data);
  };

  // A GM's tab that crashes cannot say goodbye, so it is asked from time to time.
  const asking = setInterval(() => {
    if (live.has('local') && !hasLocalAnswer) lose('local');
    hasLocalAnswer = false;
    channel.postMessage('anyone');
  }, ASK_MS);
  channel.postMessage('anyone');

  return () => {
    clearInterval(asking);
    connection.off().close();
    channel.close();
  };
}
