import type { Time } from '../clock';
import type { Character, Scene } from '../game/game';
import { present } from '../plain';
import type { Ruleset } from '../rules/ruleset';
import type { Trial } from './odds';
import { BEST_DICE, soloSimulation } from './outlook';

/** The moment `at`, reached with the character's habits kept up and every earlier test passed. */
export function momentTrial(ruleset: Ruleset, scene: Scene, character: Character, at: Time): Trial {
  const approach = soloSimulation(ruleset, scene, character, BEST_DICE);
  approach.playUntil(at - 1);
  return {
    ruleset,
    scene: approach.game,
    character: present(approach.game.party[0], 'character'),
    play: (simulation) => simulation.playUntil(at),
  };
}
