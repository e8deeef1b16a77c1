import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { DAY, dayOf, formatDuration, formatTime } from '../../core/clock';
import { nameOf } from '../../core/game';
import type { Digest } from '../../core/journal/digest';
import type { Entry } from '../../core/journal/journal';
import { IconButton } from '../../ui/Button';
import { useGame } from '../app/contexts';
import type { Veiling } from '../app/use-veil';

const isLong = ({ at, until }: Entry): boolean => until - at >= DAY;

/** What is worth telling: all the news, and of a jump also what was taken and, if it was short, each change. */
export function reportable(entry: Entry, digests: readonly Digest[], { shows }: Veiling): Digest[] {
  const isJump = entry.until > entry.at;
  return digests
    .map((digest) => ({
      ...digest,
      servings: isJump ? digest.servings.filter(shows) : [],
      changes: isJump
        ? digest.changes.filter(
            (event) =>
              shows(event) && (!isLong(entry) || (event.kind === 'state' && digest.servings.length === 0)),
          )
        : [],
      news: digest.news.filter(shows),
    }))
    .filter(
      ({ servings, changes, news }) => isLong(entry) || servings.length + changes.length + news.length > 0,
    );
}

export function Report({
  entry,
  digests,
  onDismiss,
}: {
  entry: Entry;
  digests: Digest[];
  onDismiss(): void;
}): ReactElement {
  const game = useGame();
  const minutes = entry.until - entry.at;
  return (
    <>
      <div className="-my-2 -mr-2 flex items-center">
        <h2 className="min-w-0 flex-1 truncate text-lg">
          {minutes > 0 ? `${formatDuration(minutes)} later` : entry.label}
        </h2>
        <IconButton icon={X} label="Dismiss the report" onClick={onDismiss} />
      </div>
      <ul className="flex flex-col gap-1.5 text-sm">
        {digests.map(({ who, servings, changes, news, omitted }) => {
          const events = [...changes, ...news].sort((a, b) => a.at - b.at);
          return (
            <li key={who}>
              <b>{nameOf(game, who)}</b>{' '}
              <span className="text-muted">
                {servings.map(({ name, count }) => `${name} × ${count}`).join(', ')}
              </span>
              {servings.length + events.length === 0 && <span className="text-muted">A quiet time.</span>}
              {omitted > 0 && <p className="text-muted">{omitted} earlier events are in the journal.</p>}
              {events.map(({ at, text, kind }, index) => (
                <p key={index} className={`flex gap-2 ${kind === 'alert' ? 'font-semibold text-brass' : ''}`}>
                  {minutes > 0 && (
                    <span className="shrink-0 font-normal text-muted">
                      {isLong(entry) ? `Day ${dayOf(at)}` : formatTime(at)}
                    </span>
                  )}
                  {text}
                </p>
              ))}
            </li>
          );
        })}
      </ul>
    </>
  );
}
