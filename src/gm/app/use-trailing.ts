import { useShallow } from 'zustand/react/shallow';
import type { SessionState } from '../../store/session';
import { useAfterPaint } from '../../ui/use-after-paint';
import { useSession } from './contexts';

export type Trailing = Pick<SessionState, 'campaign' | 'archive'>;

/** The campaign as of the last painted frame, for wordy parts of the screen that must not hold up the cards. */
export function useTrailing(): Trailing {
  const current = useSession(useShallow(({ campaign, archive }) => ({ campaign, archive })));
  const trailing = useAfterPaint(current);
  // An undone secret is off the list of secrets, so a trailing entry for it would show for that frame.
  return trailing.campaign.game.secrets === current.campaign.game.secrets ? trailing : current;
}
