import type { Campaign } from '../core/game/campaign';
import type { CharacterId } from '../core/game/game';
import { refuse } from '../core/refusal';
import { isPicture } from '../storage/pictures';
import type { Refused, Session } from './session';

/** `picture` is a `data:` address. It gets a page of its own, which is written once and not with every save. */
export function setFace(
  { moves, getState }: Session,
  who: CharacterId,
  { picture, ...drawn }: { colour: string; emblem: string; picture?: string },
): Refused {
  return moves.play((campaign) => {
    const { archive } = getState();
    if (picture && !isPicture(picture)) refuse('That is not a picture that Nightcap can keep.');
    const kept = campaign.faces?.[who]?.picture;
    const key = picture && (kept && archive.textOf(kept) === picture ? kept : archive.keep(picture));
    const faces = { ...campaign.faces, [who]: { ...drawn, ...(key && { picture: key }) } };
    return { campaign: { ...campaign, faces }, events: [] };
  });
}

/** The ids of those who have a picture and are not at the table. */
export const leftPictures = ({ faces = {}, game }: Campaign): CharacterId[] =>
  Object.keys(faces)
    .map(Number)
    .filter((who) => faces[who]?.picture && !game.party.some(({ id }) => id === who));

/** Their colours and emblems stay, for a character who is brought back. */
export const eraseLeftPictures = ({ moves }: Session): Refused =>
  moves.play((campaign) => {
    const faces = { ...campaign.faces };
    for (const who of leftPictures(campaign)) faces[who] = { ...faces[who], picture: undefined };
    return { campaign: { ...campaign, faces }, events: [] };
  });
