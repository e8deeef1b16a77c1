import { formatDuration, type Minute, NEVER } from '../clock';
import type { DiceRequest, Roll } from '../dice';
import type { GameEvent, Happening } from '../events';
import {
  type Character,
  type Game,
  type Habit,
  isSecret,
  type SecretId,
  type Serving,
  type Sleep,
} from '../game';
import type { Values } from '../input/fields';
import type { Ruleset, Subject, Turn } from '../ruleset';
import { indisposition, rulesOf } from '../subject';

/** Answers a rule's request, or throws to interrupt the step. */
export type Roller = (request: DiceRequest, turn: CharacterTurn) => Roll;

export function nextDueFor(ruleset: Ruleset, subject: Subject, habits: readonly Habit[]): Minute {
  if (ruleset.timersStopped?.(subject)) return NEVER;
  let due = Math.min(ruleset.nextDue(subject), subject.sleep?.end ?? NEVER);
  for (const { next } of habits) due = Math.min(due, next);
  return due;
}

/** One step for one character, worked on a draft. Holds the rules common to every ruleset: sleep, serving and habits. */
export class CharacterTurn implements Turn {
  readonly events: GameEvent[] = [];
  readonly rules: unknown;
  readonly now: Minute;
  secret: SecretId | undefined;

  constructor(
    readonly ruleset: Ruleset,
    private readonly game: Game,
    readonly character: Character,
    private readonly roller: Roller,
  ) {
    this.rules = rulesOf(ruleset, game.book);
    this.now = game.now;
  }

  get sheet(): Values {
    return this.character.sheet;
  }

  get state(): unknown {
    return this.character.state;
  }

  get sleep(): Sleep | null {
    return this.character.sleep;
  }

  isSecret(secret: SecretId | undefined): boolean {
    return isSecret(this.game.secrets, secret);
  }

  onAccountOf(secret: SecretId | undefined, work: () => void): void {
    const outer = this.secret;
    this.secret = secret;
    work();
    this.secret = outer;
  }

  roll(request: DiceRequest): Roll {
    return this.roller(request, this);
  }

  log({ kind, text, working, secret = this.secret, gmOnly }: Happening): void {
    this.events.push({
      at: this.now,
      who: this.character.id,
      kind,
      text,
      working,
      secret,
      gmOnly,
      reading: undefined,
    });
  }

  sleepFor(minutes: number): void {
    const text = `${this.sleep ? 'Sleeps on' : 'Sleeps'} for ${formatDuration(minutes)}`;
    this.character.sleep = { start: this.sleep?.start ?? this.now, end: this.now + minutes };
    this.log({ kind: 'sleep', text });
  }

  postpone(minutes: number): void {
    const { sleep, habits } = this.character;
    if (sleep) this.character.sleep = { start: sleep.start + minutes, end: sleep.end + minutes };
    for (const habit of habits) habit.next += minutes;
  }

  wake(): void {
    const { sleep } = this;
    if (!sleep) return;
    this.character.sleep = null;
    this.log({ kind: 'wake', text: `Wakes after ${formatDuration(this.now - sleep.start)}` });
    this.ruleset.onWake?.(this, { start: sleep.start, end: this.now });
  }

  serve(serving: Serving, name: string, secret: SecretId | undefined, waived: readonly string[] = []): void {
    const { ruleset } = this;
    // Anyone asleep who may be served all the same is woken for it.
    if (!indisposition(ruleset, this, serving)) this.wake();
    const reason = indisposition(ruleset, this);
    if (reason) {
      this.log({ kind: 'news', text: `Not served: ${reason}`, secret });
      return;
    }
    this.onAccountOf(secret, () => {
      this.log({ kind: 'serve', text: name });
      ruleset.serve(this, serving, waived);
    });
  }

  /** Everything that falls due at this minute, in the order the rules give. */
  liveMinute(): void {
    const { ruleset } = this;
    if (this.sleep && this.sleep.end <= this.now) this.wake();
    ruleset.onDue(this);
    ruleset.settle(this);
    this.keepHabits();
    if (!ruleset.timersStopped?.(this)) ruleset.afterHabits?.(this);
  }

  /** Takes the habits that are due, and any that have been waiting for the character to be up. */
  keepHabits(): void {
    const { ruleset } = this;
    for (const habit of this.character.habits) {
      const due = habit.next <= this.now;
      if (!due && !habit.waiting) continue;
      if (ruleset.timersStopped?.(this)) return;
      if (due) habit.next += habit.every;
      const isUp = indisposition(ruleset, this) === null;
      const { routine } = habit;
      habit.waiting = !isUp && 'serving' in routine;
      if (!isUp) continue;
      if ('sleep' in routine) this.sleepFor(routine.sleep);
      else this.serve(routine.serving, habit.label, habit.secret);
      ruleset.settle(this);
    }
  }
}
