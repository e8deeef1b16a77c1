import { renderHook, waitFor } from '@testing-library/react';
import { expect, it } from 'vitest';
import { useGradually } from './use-gradually';

const listOf = (length) => Array.from({ length }, (_, index) => index);

it('twelve are drawn at once, and a crowd in parts until it is whole', async () => {
  const { result, rerender } = renderHook(useGradually, { initialProps: listOf(12) });
  expect(result.current).toEqual(listOf(12));
  rerender(listOf(40));
  expect(result.current).toEqual(listOf(12));
  await waitFor(() => expect(result.current).toEqual(listOf(40)));
});
