import { isVeiled, type Veil } from '../../core/events';
import { isSecret } from '../../core/game';
import { useSession } from './contexts';
import { useSecretsHidden } from './screen';

export type Veiling = {
  /** The GM has hidden all secrets on this screen. */
  hidden: boolean;
  shows(item: Veil): boolean;
  isSecret(item: Veil): boolean;
};

export function useVeil(): Veiling {
  const hidden = useSecretsHidden();
  const secrets = useSession(({ campaign }) => campaign.game.secrets);
  return {
    hidden,
    shows: (item) => !hidden || !isVeiled(secrets, item),
    isSecret: ({ secret }) => isSecret(secrets, secret),
  };
}
