// Release 912cc3a wrote each text, and noted what it showed on opening it and how the game then ended.
import { furthest, readProgress } from '@games/core/progress';
import { act, screen, waitFor } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import * as games from '.';
import { show } from './testing/play';
import envelopes from './testing/fixtures/envelopes.912cc3a.json';

const dataOf = (selector, ...names) =>
  [...document.querySelectorAll(selector)].map((element) =>
    names.map((name) => element.dataset[name]).join(' '),
  );

const onScreen = () => ({
  status: dataOf('[data-game]', 'status'),
  played: dataOf('[data-state=played] [data-digit]', 'digit').join(' '),
  draft: screen.queryByRole('textbox')?.value ?? '',
  held: dataOf('[data-slot][data-held]', 'slot'),
  notes: dataOf('[data-part=keypad] [data-note]', 'digit', 'note'),
  hasHint: /\d/.test(document.querySelector('[data-part=hint]')?.textContent ?? ''),
  bug: dataOf('[data-bug]', 'x', 'y'),
  score: dataOf('[data-score]', 'score'),
  hasOdds: document.querySelector('[data-odds]') !== null,
  isCoached: screen.queryByRole('button', { name: 'Coach', pressed: true }) !== null,
});

describe.each(envelopes)(
  '$about',
  ({ component, props, text, earlier, progress, shown, ending }) => {
    test('opens as it was left, and ends with the same deal and help', async () => {
      localStorage.setItem('game', text);
      const Game = games[component];
      const [actionsRef, onFinish] = [createRef(), vi.fn()];
      const steering = ending && { actionsRef, onFinish, onPlay: props.view && vi.fn() };
      const game = (changes) => <Game {...props} {...steering} {...changes} storageKey="game" />;
      const page = show(game());
      await waitFor(() => expect(onScreen()).toEqual(shown));
      await act(vi.dynamicImportSettled);
      expect(onFinish).not.toHaveBeenCalled();
      if (!ending) return;

      if (props.view) page.rerender(game({ view: ending.view }));
      else act(() => actionsRef.current.giveUp());
      await waitFor(() => expect(onFinish).toHaveBeenCalledOnce());
      expect(onFinish.mock.lastCall[0]).toMatchObject(ending);
      await act(vi.dynamicImportSettled);
    });

    test('is read as it was, and is further on than each earlier copy', () => {
      expect(readProgress(text)).toMatchObject(progress);
      for (const copy of earlier) expect(furthest(copy, text)).toBe(text);
    });
  },
);
