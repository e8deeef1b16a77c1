import { type Time, WEEK } from '../clock';
import { type DiceSource, Simulation } from '../engine/simulation';
import type { Character, CharacterId, Game } from '../game/game';
import { memoised, remembered } from '../plain';
import type { Ruleset } from '../rules/ruleset';

/** Bounds the memory of a forecast in which hardly any two runs are alike. */
const MOST_KEPT = 20_000;

/**
 * Plays one long jump many times over. A character's week in which no die is rolled must always go the same way from
 * the same start, so it is played once and looked up after that. The dice are drawn just as if every week were played.
 */
export class Stretches {
  /** For each character's week, how it ends from each start that needed no dice. */
  private readonly endings = remembered((_: string) => new Map<string, Character>());
  private readonly keyOf = memoised((character: Character) => JSON.stringify(character));
  private readonly rollers = new Set<CharacterId>();
  private readonly dice: DiceSource;
  private room = MOST_KEPT;

  constructor(
    private readonly ruleset: Ruleset,
    { roll, mayInterrupt }: DiceSource,
  ) {
    this.dice = {
      mayInterrupt,
      roll: (request, turn) => {
        this.rollers.add(turn.character.id);
        return roll(request, turn);
      },
    };
  }

  /** Every call must have the same time, rulebook and secrets. No character is changed in place. */
  play(start: Game, until: Time): Game {
    let game = start;
    do game = this.playWeek(game, Math.min(until, game.now + WEEK));
    while (game.now < until);
    return game;
  }

  private playWeek(game: Game, until: Time): Game {
    const seats = game.party.map((start) => {
      const endings = this.endings(`${start.id} ${until}`);
      return { start, endings, end: endings.size > 0 ? endings.get(this.keyOf(start)) : undefined };
    });
    const played = { ...game, party: seats.filter(({ end }) => !end).map(({ start }) => start) };
    this.rollers.clear();
    new Simulation(this.ruleset, played, this.dice, true).playUntil(until);
    const party = seats.map(({ start, endings, end }) => {
      if (end) return end;
      const reached = played.party.shift() as Character;
      if (!this.rollers.has(start.id) && this.room-- > 0) endings.set(this.keyOf(start), reached);
      return reached;
    });
    return { ...played, party };
  }
}
