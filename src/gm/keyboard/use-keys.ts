import { useEffect, useEffectEvent } from 'react';
import { useScreen } from '../app/screen';

const isBusyElsewhere = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest('input, textarea, select, dialog, [popover]') !== null;

/** Hears keys pressed at the table, and not in a field or a dialog. `handle` says whether it used the key. */
export function useKeys(handle: (chord: string, key: string) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, shiftKey, altKey, repeat } = event;
    const { open, singleKeysOff } = useScreen.getState();
    const hasCtrl = ctrlKey || metaKey;
    if (!key || altKey || repeat || open || (singleKeysOff && !hasCtrl) || isBusyElsewhere(event)) return;
    if (handle(`${hasCtrl ? 'Ctrl+' : ''}${shiftKey ? 'Shift+' : ''}${key.toLowerCase()}`, key))
      event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
