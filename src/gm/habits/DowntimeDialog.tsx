import { type ReactElement, type SubmitEvent, useState } from 'react';
import { WEEK } from '../../core/clock';
import type { Action } from '../../core/engine/actions';
import type { CharacterId } from '../../core/game';
import { type Drafts, draftsOf, readDrafts } from '../../core/input/drafts';
import type { Field } from '../../core/input/fields';
import { menuOf } from '../../core/subject';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog, DialogFooter } from '../../ui/Dialog';
import { Problem } from '../../ui/Labelled';
import { useMoves, useSession } from '../app/contexts';
import { closePanel } from '../app/screen';
import { offersNightlySleep } from '../clock/jumps';
import { FieldInput } from '../forms/FieldInput';
import { habitAction, habitFields, nightlySleep, withoutSleep } from './downtime';
import { HabitList } from './HabitList';

const LENGTH: Field = {
  kind: 'duration',
  key: 'minutes',
  label: 'Length of the downtime',
  hint: 'Such as 10 days, 13 weeks or 6 months',
};

/** Habits and a jump in one action, so that one undo takes back both. */
export function DowntimeDialog({ minutes = WEEK }: { minutes?: number }): ReactElement {
  const state = useSession((all) => all);
  const {
    ruleset,
    campaign: { game },
  } = state;
  const moves = useMoves();
  const menu = menuOf(ruleset, game.book);
  const [typed, setTyped] = useState<Record<CharacterId, Drafts>>({});
  const [length, setLength] = useState(() => draftsOf([LENGTH], { minutes }));
  const [sleepsNightly, setSleepsNightly] = useState(() => offersNightlySleep(state));
  const [problem, setProblem] = useState<string | null>(null);

  const rows = game.party.map((character) => {
    const fields = habitFields(menu, typed[character.id] ?? {});
    const drafts = { ...draftsOf(fields), ...typed[character.id] };
    return { character, fields, drafts, ...readDrafts(fields, drafts) };
  });
  const jump = readDrafts([LENGTH], length);

  function start(after: Action[]): void {
    if (rows.some(({ problems }) => Object.keys(problems).length > 0)) return;
    const habits = rows.flatMap(({ character, values }) => habitAction(character.id, values, menu, game.now));
    const actions = [...(sleepsNightly ? nightlySleep(game, habits) : []), ...habits, ...after];
    const refused = actions.length > 0 ? moves.act(...actions) : null;
    setProblem(refused);
    if (refused) return;
    moves.configure({ nightlySleepOffered: true });
    closePanel();
  }

  function startJump(event: SubmitEvent): void {
    event.preventDefault();
    if (!jump.problems.minutes) start([{ do: 'advance', minutes: Number(jump.values.minutes) }]);
  }

  return (
    <Dialog title="Downtime and habits" shape="medium" onClose={closePanel}>
      <form onSubmit={startJump} className="flex flex-col gap-3">
        {rows.map(({ character, fields, drafts, problems }) => (
          <fieldset
            key={character.id}
            aria-label={character.name}
            className="grid min-w-0 gap-2 border-b pb-3 sm:grid-cols-[9rem_1fr]"
          >
            <h3 className="truncate text-lg sm:pt-2">{character.name}</h3>
            <div className="flex min-w-0 flex-col gap-2">
              <HabitList character={character} />
              <div className="grid grid-cols-2 gap-2">
                {fields.map((field) => (
                  <FieldInput
                    key={field.key}
                    field={field}
                    draft={drafts[field.key] ?? ''}
                    problem={problems[field.key]}
                    // Another habit has other options, so only the pace carries over to it.
                    onChange={(draft) =>
                      setTyped({
                        ...typed,
                        [character.id]:
                          field.key === 'habit'
                            ? { habit: draft, ...(drafts.pace && { pace: drafts.pace }) }
                            : { ...drafts, [field.key]: draft },
                      })
                    }
                  />
                ))}
              </div>
            </div>
          </fieldset>
        ))}
        {withoutSleep(game.party).length > 0 && (
          <Checkbox
            label="Everyone sleeps each night, midnight to 08:00"
            hint={ruleset.nightlySleepReason}
            checked={sleepsNightly}
            onChange={setSleepsNightly}
          />
        )}
        <FieldInput
          field={LENGTH}
          draft={length.minutes ?? ''}
          problem={jump.problems.minutes}
          onChange={(draft) => setLength({ minutes: draft })}
        />
        <Problem>{problem}</Problem>
        <DialogFooter className="justify-end">
          <Button onClick={() => start([])}>Only set the habits</Button>
          <Button type="submit" look="primary">
            Start the jump
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
