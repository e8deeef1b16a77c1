import type { ReactElement } from 'react';
import type { CharacterId } from '../../core/game/game';
import { useProspects } from './use-prospects';

type Props = { who: CharacterId };

export function ComingUp({
  who,
  most,
  sittingOut,
}: Props & { most: number; sittingOut: boolean }): ReactElement {
  const next = useProspects(who)?.next.slice(0, most) ?? [];
  const coming = (sittingOut ? ['Sitting out', ...next] : next).join(' · ');
  return <p title={coming}>{coming}</p>;
}

/** For a row with no modifiers to show. */
export function NextOr({ who, otherwise }: Props & { otherwise: string }): ReactElement {
  return <li>{useProspects(who)?.next[0] ?? otherwise}</li>;
}
