import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Game, Scene } from '../../core/game';
import { present } from '../../core/plain';
import type { Ruleset } from '../../core/ruleset';
import type { Places } from '../../storage/places';
import type { Moves, Session, SessionState } from '../../store/session';

export const PlacesContext = createContext<Places | null>(null);
export const SessionContext = createContext<Session | null>(null);

export const usePlaces = (): Places => present(use(PlacesContext), 'places');
export const useSessionStore = (): Session => present(use(SessionContext), 'session');

export const useSession = <T>(select: (state: SessionState) => T): T => useStore(useSessionStore(), select);

export const useMoves = (): Moves => useSessionStore().moves;
export const useRuleset = (): Ruleset => useSession(({ ruleset }) => ruleset);
export const useGame = (): Game => useSession(({ campaign }) => campaign.game);

/** The same object until the clock, the rules or the secrets change. */
export const useScene = (): Scene =>
  useSession(
    useShallow(({ campaign: { game } }) => ({ now: game.now, book: game.book, secrets: game.secrets })),
  );
