import { act, renderHook, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useCoach, useMastermind } from '..';

import * as solver from './ask';

test('a hint that cannot load is not counted', async () => {
  vi.spyOn(solver, 'adviser').mockRejectedValue(new Error('offline'));
  const onHint = vi.fn();
  const { result } = renderHook(() => {
    const game = useMastermind();
    return { game, coach: useCoach(game.view, { hints: game.hints, onHint }) };
  });
  act(result.current.coach.hint);
  await waitFor(() => expect(result.current.coach.error).toEqual({ code: 'unavailable' }));
  expect([result.current.game.hintsUsed, onHint.mock.calls]).toEqual([0, []]);
});
