import type { ReactElement } from 'react';
import type { Character } from '../../core/game';
import { capitalised } from '../../core/words';
import { Button } from '../../ui/Button';
import { useSessionStore } from '../app/contexts';
import { serveOrder } from '../serving/order';
import { useOrder } from '../serving/use-order';

export function ServeButton({
  character,
  indisposed,
}: {
  character: Character;
  indisposed: string | null;
}): ReactElement {
  const session = useSessionStore();
  const { item, secret } = useOrder();
  const detail = indisposed ? capitalised(indisposed) : null;
  return (
    <Button
      look={secret ? 'secret' : 'plain'}
      aria-label={`Serve ${item.name} to ${character.name}${secret ? ', in secret' : ''}`}
      disabled={indisposed !== null}
      onClick={() => serveOrder(session, [character.id])}
      className="min-w-0 flex-1 flex-col items-stretch gap-0 px-2 leading-tight"
    >
      <span className="truncate font-semibold">Serve {item.name}</span>
      {detail && <span className="truncate text-[11px] font-normal">{detail}</span>}
    </Button>
  );
}
