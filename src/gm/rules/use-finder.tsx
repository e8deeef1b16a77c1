import { type ReactNode, useState } from 'react';
import { folded } from '../../core/words';

const LONG_LIST = 8;

/** A search box, once a list is long enough to need one, and whether each of `texts` matches what is in it. */
export function useFinder(
  texts: readonly string[],
): [finder: ReactNode, matches: (index: number) => boolean] {
  const [sought, setSought] = useState('');
  const found = texts.map((text) => folded(text).includes(folded(sought)));
  const finder = (texts.length > LONG_LIST || sought) && (
    <>
      <input
        aria-label="Find"
        placeholder={`Find among ${texts.length}`}
        value={sought}
        autoComplete="off"
        onChange={({ target }) => setSought(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        className="control"
      />
      {!found.includes(true) && <p role="status">Nothing matches “{sought}”.</p>}
    </>
  );
  return [finder, (index) => found[index] === true];
}
