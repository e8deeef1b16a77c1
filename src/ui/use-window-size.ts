import { useEffect, useState } from 'react';

type Size = [width: number, height: number];

const windowSize = (): Size => [innerWidth, innerHeight];

/** The window is measured only when it changes, since measuring it can force a layout. */
export function useWindowSize(): Size {
  const [size, setSize] = useState(windowSize);
  useEffect(() => {
    const measure = (): void => setSize(windowSize());
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return size;
}
