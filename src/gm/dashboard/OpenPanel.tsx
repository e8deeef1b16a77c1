import { type ComponentType, lazy, type ReactElement } from 'react';
import { DialogLock } from '../../ui/dialog-lock';
import { useSession } from '../app/contexts';
import type { Panel } from '../app/screen';
import { FollowingNotice } from './FollowingNotice';

type Loaders = { [Name in Panel['panel']]: () => Promise<ComponentType<Extract<Panel, { panel: Name }>>> };

/** Each dialog is fetched when it is first opened, which keeps it out of the dashboard's size budget. */
const LOADERS: Loaders = {
  character: async () => (await import('../drawer/Drawer')).Drawer,
  face: async () => (await import('../party/FaceDialog')).FaceDialog,
  newCharacter: async () => (await import('../party/NewCharacterDialog')).NewCharacterDialog,
  downtime: async () => (await import('../habits/DowntimeDialog')).DowntimeDialog,
  menu: async () => (await import('../serving/LongMenu')).LongMenu,
  drink: async () => (await import('../serving/DrinkDialog')).DrinkDialog,
  hazards: async () => (await import('../serving/HazardDialog')).HazardDialog,
  backups: async () => (await import('../backup/BackupsDialog')).BackupsDialog,
  share: async () => (await import('../sharing/ShareDialog')).ShareDialog,
  foresight: async () => (await import('../timelines/ForesightDialog')).ForesightDialog,
  rules: async () => (await import('../rules/RulesDialog')).RulesDialog,
  builder: async () => (await import('../builder/BuilderDialog')).BuilderDialog,
  import: async () => (await import('../import/ImportDialog')).ImportDialog,
  recap: async () => (await import('../recap/RecapDialog')).RecapDialog,
  shortcuts: async () => (await import('../keyboard/ShortcutsDialog')).ShortcutsDialog,
  correct: async () => (await import('../journal/correct/CorrectDialog')).CorrectDialog,
  note: async () => (await import('../journal/NoteDialog')).NoteDialog,
  search: async () => (await import('../journal/SearchDialog')).SearchDialog,
  previously: async () => (await import('../recap/Previously')).PreviouslyDialog,
  tabs: async () => (await import('../stash/TabsDialog')).TabsDialog,
  settings: async () => (await import('./SettingsDialog')).SettingsDialog,
};

const DIALOGS = new Map(
  Object.entries(LOADERS).map(([name, load]) => [
    name,
    lazy(async () => ({ default: (await load()) as ComponentType<Panel> })),
  ]),
);

/** These change nothing in the campaign, so a tab that only follows may use them. */
const READ_ONLY: readonly Panel['panel'][] = [
  'backups',
  'foresight',
  'previously',
  'recap',
  'search',
  'shortcuts',
];

export function OpenPanel({ open }: { open: Panel }): ReactElement {
  const isLeading = useSession(({ saveStatus }) => saveStatus.isLeading);
  const Dialog = DIALOGS.get(open.panel);
  const isLocked = !isLeading && !READ_ONLY.includes(open.panel);
  return (
    <DialogLock.Provider
      value={
        isLocked && (
          <FollowingNotice>Another tab has this campaign. Take over to change it here.</FollowingNotice>
        )
      }
    >
      {Dialog && <Dialog {...open} />}
    </DialogLock.Provider>
  );
}
