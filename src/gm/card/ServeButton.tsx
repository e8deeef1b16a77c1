import { type ReactElement, useId, useMemo } from 'react';
import { showOdds } from '../../core/foresight/chances';
import { exactOdds, servingTrial } from '../../core/foresight/odds';
import type { Character } from '../../core/game';
import { attempt } from '../../core/refusal';
import { capitalised } from '../../core/words';
import { Button } from '../../ui/Button';
import { useRuleset, useScene, useSessionStore } from '../app/contexts';
import { useSecretsHidden } from '../app/screen';
import { type Order, serveOrder } from '../serving/order';
import { useOrder } from '../serving/use-order';

/** Every card works its odds out on every tap, so a large serving's are left to the drawer. */
const MOST_ROLLS_ON_A_CARD = 600;

function useOddsLine(character: Character, { read }: Order, isWanted: boolean): string | null {
  const ruleset = useRuleset();
  const scene = useScene();
  return useMemo(() => {
    if (!isWanted || !read.ok) return null;
    const odds = attempt(() =>
      exactOdds(servingTrial(ruleset, scene, character, read.value.serving), MOST_ROLLS_ON_A_CARD),
    );
    return odds.ok && odds.value?.chances.some(({ rank }) => rank !== 0) ? showOdds(odds.value, 2) : null;
  }, [ruleset, scene, character, read, isWanted]);
}

export function ServeButton({
  character,
  indisposed,
}: {
  character: Character;
  indisposed: string | null;
}): ReactElement {
  const session = useSessionStore();
  const order = useOrder();
  const secretsHidden = useSecretsHidden();
  const odds = useOddsLine(character, order, !indisposed && !secretsHidden);
  const detail = indisposed ? capitalised(indisposed) : odds;
  const detailId = useId();
  const { item, secret } = order;
  return (
    <Button
      look={secret ? 'secret' : 'plain'}
      aria-label={`Serve ${item.name} to ${character.name}${secret ? ', in secret' : ''}`}
      aria-describedby={detail ? detailId : undefined}
      disabled={indisposed !== null}
      onClick={() => serveOrder(session, [character.id])}
      className="min-w-0 flex-1 flex-col items-stretch gap-0 px-2 leading-tight"
    >
      <span className="truncate font-semibold">Serve {item.name}</span>
      {detail && (
        <span id={detailId} className={`truncate text-[11px] font-normal ${secret ? '' : 'text-muted'}`}>
          {detail}
        </span>
      )}
    </Button>
  );
}
