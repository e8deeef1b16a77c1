import { useState } from 'react';
import { useSessionStore } from '../app/contexts';
import { useKeys } from './use-keys';

/** Takes a roll from the number keys, as soon as no further digit could belong to it. Returns the digits so far. */
export function useTypedRoll(highest: number): string {
  const { moves } = useSessionStore();
  const [typed, setTyped] = useState('');
  useKeys((chord, key) => {
    const isDigit = /^(Shift\+)?\d$/.test(chord);
    if (!isDigit && !(typed && (key === 'Enter' || key === 'Backspace'))) return false;
    const digits = isDigit ? typed + key : key === 'Enter' ? typed : '';
    const isComplete = key === 'Enter' || digits === '0' || Number(digits) * 10 > highest;
    setTyped(isComplete ? '' : digits);
    if (isComplete) moves.answer(digits);
    return true;
  });
  return typed;
}
