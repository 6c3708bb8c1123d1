// A game in somebody else's page. What needs layout is in the site's browser tests.
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { BugBuster, BugBusterSafari, Mastermind, MastermindPuzzle, MastermindSolver } from '.';
import { button, field, guess, NO_HELP, SECRET, show, status } from './testing/play';

const root = () => document.querySelector('[data-game]');
const GAMES = Object.entries({ Mastermind, MastermindPuzzle, BugBuster, BugBusterSafari });

describe.each(GAMES)('%s', (_, Game) => {
  async function ended(props) {
    const actionsRef = createRef();
    const page = show(<Game seed="a" actionsRef={actionsRef} {...props} />);
    act(() => actionsRef.current.giveUp());
    await waitFor(() => expect(root().dataset.status).toBe('lost'));
    await act(() => vi.dynamicImportSettled());
    return page;
  }

  test('shows the host’s ending in place of ours, and still says the result', async () => {
    const renderEnding = vi.fn(({ view }) => <a href="#coupon">{view.status}</a>);
    await ended({ renderEnding });
    expect(renderEnding.mock.calls.every(([{ view }]) => view.status === 'lost')).toBe(true);
    expect(renderEnding.mock.lastCall[0].help).toEqual(NO_HELP);
    expect(screen.getByRole('link').closest('[data-part="ending"]')).not.toBeNull();
    expect(root().querySelector('.games-figures, [data-part="treasure"]')).toBeNull();
    expect(status()).toContain('You gave up.');
    expect(root().querySelector('[data-action="restart"]')).not.toBeNull();
  });

  test('plays its ending once, and not when it is opened again', async () => {
    const page = await ended({ storageKey: 'game' });
    expect(root().dataset.endedEarlier).toBeUndefined();
    page.unmount();
    await act(async () => show(<Game seed="a" storageKey="game" />));
    expect([root().dataset.status, root().dataset.endedEarlier]).toEqual(['lost', '']);
  });
});

test('our ending stays where renderEnding gives nothing', () => {
  show(<Mastermind secret={SECRET} renderEnding={({ view }) => view.status === 'lost' && 'No'} />);
  guess('89734');
  expect(root().querySelector('[data-part="treasure"]').dataset.open).toBe('');
});

test.each([
  ['en', undefined, 'ltr'],
  ['ar-EG', undefined, 'rtl'],
  ['az-Arab', undefined, 'rtl'],
  ['arn', undefined, 'ltr'],
  ['ug-Cyrl', undefined, 'ltr'],
  ['en', 'rtl', 'rtl'],
])('in %s, with dir %s, a game runs %s', async (lang, dir, expected) => {
  for (const Game of [Mastermind, BugBuster, MastermindSolver]) {
    const page = await act(async () => show(<Game messages={{ lang }} dir={dir} />));
    expect([root().dir, root().dataset.skin]).toEqual([expected, 'wood']);
    page.unmount();
  }
});

test('no class of ours is a bare word', () => {
  show(<Mastermind skin="plain" />);
  const classes = [...document.querySelectorAll('[class]')].flatMap((each) => [...each.classList]);
  expect([root().dataset.skin, classes.filter((name) => !/^games-./.test(name))]).toEqual([
    'plain',
    [],
  ]);
});

test('in a disabled fieldset, a key cannot be dragged to a hole', () => {
  const drag = (disabled) => {
    const page = show(
      <fieldset disabled={disabled}>
        <Mastermind />
      </fieldset>,
    );
    const hole = document.querySelector('[data-slot="2"]');
    hole.getBoundingClientRect = () => ({ left: 40, right: 60, top: 40, bottom: 60 });
    fireEvent.pointerDown(button('7'));
    fireEvent.pointerMove(button('7'), { clientX: 50, clientY: 50 });
    fireEvent.pointerUp(button('7'), { clientX: 50, clientY: 50 });
    const { value } = field();
    page.unmount();
    return value;
  };
  expect([drag(false), drag(true)]).toEqual(['_7', '']);
});
