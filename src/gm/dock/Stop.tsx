import type { ReactElement } from 'react';
import { formatMoment } from '../../core/clock';
import type { Pending } from '../../core/engine/pending';
import { subjectOf } from '../../core/subject';
import { Button } from '../../ui/Button';
import { useGame, useMoves, useRuleset } from '../app/contexts';
import { useVeil } from '../app/use-veil';
import { OfferButton } from '../serving/OfferButton';

export function Stop({ pending }: { pending: Pending }): ReactElement {
  const game = useGame();
  const ruleset = useRuleset();
  const moves = useMoves();
  const veil = useVeil();
  const alerts = pending.alerts.filter(veil.shows);

  return (
    <>
      <div>
        <p className="eyebrow">Stopped during {pending.label}</p>
        <h2 className="text-xl">{formatMoment(game.now)}</h2>
      </div>
      {game.party.map((character) => {
        const own = alerts.filter(({ who }) => who === character.id);
        const offers = veil.hidden ? [] : ruleset.insight(subjectOf(ruleset, game, character)).offers;
        return (
          own.length > 0 && (
            <div key={character.id} className="flex flex-col gap-1">
              <p role="status">
                <b>{character.name}</b>: {own.map(({ text }) => text).join('. ')}.
              </p>
              {offers
                .filter(({ urgent }) => urgent)
                .map((offer) => (
                  <OfferButton key={offer.label} offer={offer} character={character} />
                ))}
            </div>
          )
        );
      })}
      <div className="flex gap-1">
        <Button look="primary" onClick={moves.goOn} className="grow">
          Go on
        </Button>
        <Button onClick={moves.endHere}>End here</Button>
        <Button look="quiet" title="Takes back the whole jump" onClick={moves.undo}>
          Cancel
        </Button>
      </div>
    </>
  );
}
