import { type DiceRequest, type DiceState, isTest, type Roll, rollDice } from '../dice';
import type { Character, CharacterId, Game } from '../game/game';
import { givenAt } from '../journal/script';
import { LIMITS } from '../limits';
import type { Pending, RollRecord } from './pending';
import type { DiceSource } from './simulation';
import type { CharacterTurn } from './turn';

/** Thrown through a rule that needs a real die. The step is run again from its start once there is an answer. */
export class RollWanted {
  constructor(
    readonly who: CharacterId,
    readonly request: DiceRequest,
  ) {}
}

const sameRoll = (record: RollRecord, turn: CharacterTurn, { id, count, sides }: DiceRequest): boolean =>
  record.who === turn.character.id &&
  record.at === turn.now &&
  record.request.id === id &&
  record.request.count === count &&
  record.request.sides === sides;

/** The dice used in play: the app's generator, or real dice. An interrupted step uses up no rolls, so it can be run again. */
export class TableDice implements DiceSource {
  private state: DiceState;
  private rolled: RollRecord[] = [];

  constructor(
    private readonly game: Game,
    private readonly pending: Pending,
    private readonly onPhones: readonly CharacterId[] = [],
  ) {
    this.state = game.dice;
  }

  mayInterrupt(character: Character): boolean {
    return (character.dice === 'table' || this.onPhones.includes(character.id)) && !this.pending.appRollsAll;
  }

  readonly roll = (request: DiceRequest, turn: CharacterTurn): Roll => {
    const given = this.pending.given.find(
      (record) => !this.rolled.includes(record) && sameRoll(record, turn, request),
    );
    const record = given ?? this.fresh(request, turn);
    this.rolled.push(record);
    return record;
  };

  stepDone(): void {
    const { pending, rolled } = this;
    if (rolled.length === 0) return;
    const { transcript } = pending;
    const kept = transcript.rolls && transcript.rolls.length + rolled.length <= LIMITS.amendableRolls;
    transcript.rolls = kept ? [...(transcript.rolls ?? []), ...rolled] : null;
    const { tape } = transcript;
    if (tape) {
      const given = rolled.flatMap((record, index) =>
        pending.given.includes(record) ? [givenAt(tape.rolled + index, record)] : [],
      );
      transcript.tape = {
        ...tape,
        rolled: tape.rolled + rolled.length,
        given: given.length > 0 ? [...tape.given, ...given] : tape.given,
      };
    }
    pending.given = pending.given.filter((record) => !rolled.includes(record));
    this.game.dice = this.state;
    this.rolled = [];
  }

  private fresh(request: DiceRequest, turn: CharacterTurn): RollRecord {
    // Asking for a real die would give a secret away, and asking a phone for any but a test would give away an onset.
    const isOwn = isTest(request) || !this.onPhones.includes(turn.character.id);
    if (isOwn && this.mayInterrupt(turn.character) && !turn.isSecret(turn.secret))
      throw new RollWanted(turn.character.id, request);
    const { roll, state } = rollDice(request, this.state);
    this.state = state;
    const { now: at, character, secret } = turn;
    return { by: 'app', at, who: character.id, request, secret, ...roll };
  }
}
