import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Field } from '../../core/input/fields';
import { readRelayAddress } from '../../sharing/links';
import type { Publisher } from '../../sharing/publisher';
import { withAllRevoked } from '../../sharing/seats';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Section } from '../../ui/Section';
import { useMoves, useSession } from '../app/contexts';
import { OneFieldForm } from '../forms/OneFieldForm';

const WHAT_PLAYERS_SEE = [
  { id: 'numbers', label: 'Modifiers and adjusted scores' },
  { id: 'feelings', label: 'Only how the character feels' },
] as const;

const RELAY: Field = {
  kind: 'text',
  key: 'relay',
  label: 'Relay address',
  hint: 'Empty for the server that this page came from. Changing it makes new links.',
  optional: true,
  maxLength: 300,
  tidy: (typed) => readRelayAddress(typed, location.href),
};

export function SharingSettings({ publisher }: { publisher: Publisher }): ReactElement {
  const { seats } = useStore(publisher.store);
  const playersSee = useSession(({ campaign }) => campaign.settings.playersSee);
  const moves = useMoves();

  function changeRelay(typed: unknown): undefined {
    const relay = typeof typed === 'string' ? typed : null;
    if (relay === seats.relay) return;
    // In two steps, so that the old relay hears of the revocations before the connection moves.
    publisher.change(withAllRevoked);
    publisher.change((old) => ({ ...old, relay, address: null }));
  }

  return (
    <div className="grid gap-5 border-t pt-4 md:grid-cols-2">
      <Section title="Players see">
        <Choices
          label="Players see"
          options={WHAT_PLAYERS_SEE}
          value={playersSee}
          onChange={(choice) => moves.configure({ playersSee: choice })}
        />
        {seats.isOn && (
          <Button
            onClick={() => publisher.change((old) => ({ ...withAllRevoked(old), isOn: false }))}
            className="mt-auto self-start"
          >
            Stop sharing, and revoke every link
          </Button>
        )}
      </Section>
      <OneFieldForm field={RELAY} value={seats.relay} action="Use" onSubmit={changeRelay} />
    </div>
  );
}
