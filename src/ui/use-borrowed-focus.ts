import { type RefCallback, useCallback } from 'react';

/** Moves the focus to an element while it is shown, and then gives it back, unless the user has taken it elsewhere. */
export const useBorrowedFocus = (): RefCallback<HTMLElement> =>
  useCallback<RefCallback<HTMLElement>>((element) => {
    const lender = document.activeElement;
    element?.focus({ preventScroll: true });
    // A frame later, because the lender may be disabled until this render is on the page.
    return () =>
      void requestAnimationFrame(
        () =>
          document.activeElement === document.body &&
          lender instanceof HTMLElement &&
          lender.focus({ preventScroll: true }),
      );
  }, []);
