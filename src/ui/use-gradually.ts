import { useEffect, useState } from 'react';

/** As many as a large table has, so that only a crowd is drawn in parts. */
const AT_FIRST = 12;
const EACH_FRAME = 4;

/** The start of a list that is slow to draw, and more of it after each frame until it is whole. */
export function useGradually<T>(items: readonly T[]): readonly T[] {
  const [shown, setShown] = useState(AT_FIRST);
  const isWhole = shown >= items.length;
  useEffect(() => {
    if (isWhole) return;
    const frame = requestAnimationFrame(() => setShown(shown + EACH_FRAME));
    return () => cancelAnimationFrame(frame);
  }, [shown, isWhole]);
  return isWhole ? items : items.slice(0, shown);
}
