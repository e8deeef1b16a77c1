import type { ReactElement } from 'react';
import { Notice } from '../../ui/Notice';

/** A browser keeps campaigns by address, so a GM who opens the players' one finds none of theirs. */
export function WrongAddressNotice(): ReactElement | null {
  const { protocol, hostname, port } = location;
  if (protocol !== 'http:' || hostname === 'localhost') return null;
  const forPlayers = (
    <a href="player.html" className="btn">
      I am a player
    </a>
  );
  return (
    <Notice actions={forPlayers}>
      <b>Looking for your campaigns?</b> They are at <b>http://localhost:{port}/</b> on the computer that runs
      Nightcap. This address is for the players, and anything made here is kept apart.
    </Notice>
  );
}
