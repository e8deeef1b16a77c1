import type { ReactElement } from 'react';
import type { Character } from '../../core/game';
import type { Offer } from '../../core/status';
import { Button } from '../../ui/Button';
import { useSessionStore } from '../app/contexts';
import { serve } from './order';

type Props = { offer: Offer; character: Character; className?: string };

export function OfferButton({ offer, character: { id, name }, className = '' }: Props): ReactElement {
  const session = useSessionStore();
  function take(): void {
    if ('serving' in offer) serve(session, { do: 'serve', who: [id], serving: offer.serving });
    else session.moves.act({ do: 'command', who: [id], command: offer.command, options: offer.options });
  }
  return (
    <Button
      aria-label={`${offer.label} for ${name}`}
      onClick={take}
      className={`border-brass leading-tight text-brass ${className}`}
    >
      {offer.label}
    </Button>
  );
}
