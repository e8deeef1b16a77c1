import { type ReactElement, useState } from 'react';
import { seatIn } from '../sharing/links';
import { Boundary } from '../ui/Boundary';
import { UpdateOffer } from '../ui/UpdateOffer';
import { useHash } from '../ui/use-hash';
import { lastSeat } from './memory';
import { SeatPage } from './SeatPage';
import { Welcome } from './Welcome';

export function PlayerApp(): ReactElement {
  const hash = useHash();
  // An installed app starts with no fragment, and opens on the character it last showed.
  const [remembered] = useState(lastSeat);
  const seat = hash === '' ? remembered : seatIn(hash);
  return (
    <>
      <UpdateOffer />
      <Boundary
        key={seat}
        fallback={() => (
          <Welcome title="This page failed">Reload it, or ask your GM for the link again.</Welcome>
        )}
      >
        {seat ? (
          <SeatPage seat={seat} />
        ) : (
          <Welcome title="Your character, live">
            Scan the code that your GM shows you, or paste your link here.
          </Welcome>
        )}
      </Boundary>
    </>
  );
}
