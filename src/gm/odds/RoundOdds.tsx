import type { ReactElement } from 'react';
import { Problem } from '../../ui/Labelled';
import { useGame } from '../app/contexts';
import { useOrder } from '../serving/use-order';
import { ServingOdds } from './TrialOdds';

export function RoundOdds(): ReactElement {
  const { party } = useGame();
  const { read } = useOrder();
  if (!read.ok) return <Problem>{read.problem}</Problem>;
  return (
    <>
      <p>
        Where <b>{read.value.name}</b> would leave each of them, once it has taken hold. The odds are exact
        unless marked as an estimate.
      </p>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(18rem,100%),1fr))] gap-5">
        {party.map((character) => (
          <section key={character.id} aria-label={`Odds for ${character.name}`} className="min-w-0">
            <h3 className="mb-1 text-lg">{character.name}</h3>
            <ServingOdds character={character} serving={read.value.serving} />
          </section>
        ))}
      </div>
    </>
  );
}
