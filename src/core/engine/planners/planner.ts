import type { Labelled } from '../../game/events';
import { type CharacterId, characterIn, type Game } from '../../game/game';
import type { History } from '../../journal/reader';
import { refuse } from '../../refusal';
import type { Ruleset } from '../../rules/ruleset';
import { counted, listed } from '../../words';
import type { Action, CharacterOp, Step } from '../actions';

export type Plan = Labelled & { steps: Step[] };

export type Context = { ruleset: Ruleset; game: Game; newId(): number; history?: History };

/** Each checks one kind of action against the game, and lists its steps. */
export type Planners<Kinds extends Action['do']> = {
  [Do in Kinds]: (action: Extract<Action, { do: Do }>, context: Context) => Plan;
};

export const ops = (who: readonly CharacterId[], op: (who: CharacterId) => CharacterOp): Step[] =>
  who.map((id) => ({ step: 'op', who: id, op: op(id) }));

export const someOf = (names: readonly string[]): string =>
  names.length > 3 ? counted(names.length, 'character') : listed(names);

export function whom(game: Game, who: readonly CharacterId[]): string {
  if (who.length === 0) refuse('Nobody is at the table.');
  return someOf(who.map((id) => characterIn(game, id).name));
}
