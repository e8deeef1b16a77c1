import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { DAY, dayOf, formatDuration, formatTime } from '../../core/clock';
import { type Game, nameOf } from '../../core/game';
import type { Digest } from '../../core/journal/digest';
import type { Entry } from '../../core/journal/journal';
import { IconButton } from '../../ui/Button';
import type { Veiling } from '../app/use-veil';
import { RecapButtons } from '../recap/RecapButtons';

const isLong = ({ at, until }: Entry): boolean => until - at >= DAY;

/** What is worth telling: all the news, and of a jump also what was taken and, unless habits churn them, each change. */
export function reportable(entry: Entry, digests: readonly Digest[], { shows }: Veiling): Digest[] {
  const isJump = entry.until > entry.at;
  const tells = (digest: Digest, kind: string): boolean =>
    isJump && (!isLong(entry) || (kind === 'state' && digest.servings.length === 0));
  return digests
    .map((digest) => ({ ...digest, servings: isJump ? digest.servings.filter(shows) : [] }))
    .map((digest) => ({
      ...digest,
      changes: digest.changes.filter((event) => shows(event) && tells(digest, event.kind)),
      news: digest.news.filter(shows),
    }))
    .filter(
      ({ servings, changes, news }) => isLong(entry) || servings.length + changes.length + news.length > 0,
    );
}

const eventsOf = ({ changes, news }: Digest): Digest['news'] =>
  [...changes, ...news].sort((a, b) => a.at - b.at);

const talliesOf = ({ servings }: Digest): string[] => servings.map(({ name, count }) => `${name} × ${count}`);

/** A short jump's changes of state are told as one run: "Tight → Flushed → Sober by 02:00". */
function briefOf(digest: Digest, timed: boolean): string {
  const states = digest.changes.filter(({ kind }) => kind === 'state');
  const last = states.at(-1);
  const run = last
    ? [
        `${states
          .slice(-4)
          .map(({ text }) => text)
          .join(' → ')} ${states.length > 1 ? 'by' : 'at'} ${formatTime(last.at)}`,
      ]
    : [];
  const others = eventsOf(digest)
    .filter(({ kind }) => kind !== 'state')
    .map(
      ({ at, kind, text }) => `${kind === 'wake' ? 'Wakes' : text}${timed ? ` at ${formatTime(at)}` : ''}`,
    );
  return [...talliesOf(digest), ...run, ...others].join(' · ');
}

function Summary({ digest }: { digest: Digest }): ReactElement {
  const events = eventsOf(digest);
  return (
    <>
      <span className="text-muted">
        {talliesOf(digest).join(', ') || (events.length === 0 && 'A quiet time.')}
      </span>
      {digest.omitted > 0 && (
        <p className="text-muted">{digest.omitted} earlier events are in the journal.</p>
      )}
      {events.map(({ at, text, kind }, index) => (
        <p key={index} className={`flex gap-2 text-[13px] ${kind === 'alert' ? 'text-brass' : ''}`}>
          <span className="w-13 shrink-0 text-muted">Day {dayOf(at)}</span>
          {text}
        </p>
      ))}
    </>
  );
}

type Props = { entry: Entry; digests: Digest[]; game: Game; onDismiss(): void };

export function Report({ entry, digests, game, onDismiss }: Props): ReactElement {
  const minutes = entry.until - entry.at;
  const seatOf = ({ who }: Digest): number => game.party.findIndex(({ id }) => id === who);
  return (
    <>
      <div className="-my-2 -mr-2 flex items-center">
        <h2 className="min-w-0 flex-1 truncate text-lg">
          {minutes > 0 ? `${formatDuration(minutes)} later` : entry.label}
        </h2>
        <IconButton icon={X} label="Dismiss the report" onClick={onDismiss} />
      </div>
      {isLong(entry) && <RecapButtons from={entry.at} />}
      <ul className={`flex flex-col text-sm ${isLong(entry) ? 'gap-2' : 'gap-0.5'}`}>
        {digests
          .toSorted((a, b) => seatOf(a) - seatOf(b))
          .map((digest) => (
            <li key={digest.who}>
              <b>{nameOf(game, digest.who)}:</b>{' '}
              {isLong(entry) ? <Summary digest={digest} /> : briefOf(digest, minutes > 0)}
            </li>
          ))}
      </ul>
    </>
  );
}
