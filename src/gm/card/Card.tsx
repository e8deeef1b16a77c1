import { Dices, Hand, Moon, Repeat, Sun } from 'lucide-react';
import { memo, type ReactElement, useId } from 'react';
import { formatWhen } from '../../core/clock';
import type { Character } from '../../core/game';
import { Gauge } from '../../display/Meter';
import { StatLine } from '../../display/Stats';
import { toneOf } from '../../display/tone';
import { IconButton } from '../../ui/Button';
import { useScene, useSessionStore } from '../app/contexts';
import { openPanel } from '../app/screen';
import { sleepOrWake } from '../party/sleep';
import { OfferButton } from '../serving/OfferButton';
import { ServeButton } from './ServeButton';
import { Sparkline } from './Sparkline';
import { useOverview } from './use-overview';

export const Card = memo(function Card({ character }: { character: Character }): ReactElement {
  const { id, name, role, dice, sittingOut, sleep, habits } = character;
  const session = useSessionStore();
  const { now } = useScene();
  const overview = useOverview(character);
  const { portrait, indisposed, behindScreen } = overview;
  const nameId = useId();
  const next =
    behindScreen?.upcoming.slice(0, 2).map(({ label, at }) => `${label} ${formatWhen(at, now)}`) ?? [];
  const offer = behindScreen?.offers.find(({ urgent }) => urgent);

  return (
    <article
      aria-labelledby={nameId}
      className={`panel flex min-h-44 flex-col gap-1 px-3 pb-2 ${toneOf(portrait.severity)} ${sittingOut ? 'border-dashed border-edge bg-transparent' : 'tinted'}`}
    >
      <div className="-mb-2 flex items-center gap-1.5">
        <h2 id={nameId} className="min-w-0 text-xl text-ink">
          <button
            type="button"
            aria-haspopup="dialog"
            onClick={() => openPanel({ panel: 'character', who: id })}
            className="block min-h-11 max-w-full min-w-11 cursor-pointer truncate text-left underline decoration-edge decoration-dotted underline-offset-4 hover:text-brass"
          >
            {name}
          </button>
        </h2>
        {role === 'npc' && <span className="eyebrow text-[10px]">NPC</span>}
        {dice === 'table' && <Dices role="img" aria-label="Rolls real dice" className="size-4 text-muted" />}
        {behindScreen && habits.length > 0 && (
          <Repeat role="img" aria-label="Has a standing habit" className="size-4 text-muted" />
        )}
        <p className="ml-auto max-w-[60%] shrink-0 truncate font-display text-xl">{portrait.state}</p>
      </div>
      <div className="flex h-4 items-center gap-2">
        <Gauge portrait={portrait} className="h-2.5 w-20 shrink-0" />
        <p className="min-w-0 flex-1 truncate text-xs text-muted">{behindScreen?.summary}</p>
      </div>
      <Sparkline who={id} overview={overview} />
      <StatLine portrait={portrait} />
      <p className="mt-auto text-[13px] leading-[18px] text-ink">
        {[...(sittingOut ? ['Sitting out'] : []), ...next].join(' · ')}
      </p>
      <div className="-mr-1.5 flex items-center gap-1 text-ink">
        <ServeButton character={character} indisposed={indisposed} />
        {offer && <OfferButton offer={offer} character={character} className="max-w-22 px-1.5 text-xs" />}
        <IconButton
          icon={Hand}
          label={`Sit out ${name}`}
          aria-pressed={sittingOut}
          onClick={() => session.moves.act({ do: 'sitOut', who: id, out: !sittingOut })}
        />
        <IconButton
          icon={sleep ? Sun : Moon}
          label={sleep ? `Wake ${name}` : `Put ${name} to sleep until morning`}
          onClick={() => sleepOrWake(session, [character])}
          className="-ml-1"
        />
      </div>
    </article>
  );
});
