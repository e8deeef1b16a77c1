import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useRuleset, useSession } from '../app/contexts';
import { useScreen } from '../app/screen';
import { type Order, orderOf } from './order';

export function useOrder(): Order {
  const ruleset = useRuleset();
  const book = useSession(({ campaign }) => campaign.game.book);
  const chosen = useSession(({ campaign }) => campaign.settings.serving);
  const choice = useScreen(
    useShallow(({ secretsHidden, serveSecretly, typedOptions }) => ({
      secretsHidden,
      serveSecretly,
      typedOptions,
    })),
  );
  return useMemo(() => orderOf(ruleset, book, chosen, choice), [ruleset, book, chosen, choice]);
}
