import { createGame, play, toView } from '@games/core/safari';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { createRef, useState } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { BugBusterSafari } from '..';
import { bugBusterEs } from '../locales/es';
import { button, cell, press, show, status, swat } from '../testing/play';

const start = createGame({ seed: 'a' });
const landing = (game) => toView(play(game, 'watch').value).history.at(-1).to;
const crossed = () =>
  screen.queryAllByRole('button', { pressed: true }).map((one) => one.textContent);

test('a caught bug stays on show until the next is called, and that tap costs nothing', async () => {
  const onMove = vi.fn();
  show(<BugBusterSafari seed="a" onMove={onMove} />);
  press('Watch −10');
  expect(status()).toMatch(/^It hopped .* Now worth 90\.$/);
  const pick = landing(play(start, 'watch').value);
  await swat(pick);
  expect(status()).toMatch(/^Splat! You caught the \w+, for 90 points/);
  expect(cell(pick).dataset.bug).toBe('killed');
  fireEvent.click(cell(pick));
  expect(status()).toMatch(/^Bug 2 hopped/);
  expect(onMove.mock.calls.map(([{ move, turn }]) => [move, turn])).toEqual([
    ['watch', 1],
    [pick, 2],
  ]);
});

test('crossings last through a reload, and go with their bug', async () => {
  const page = show(<BugBusterSafari seed="a" storageKey="safari" />);
  const others = start.rules.species.filter((species) => species !== start.chases[0].species);
  press(new RegExp(`^${others[0]}`, 'i'));
  const before = crossed();
  page.unmount();
  show(<BugBusterSafari seed="a" storageKey="safari" />);
  expect([before.length, crossed()]).toEqual([1, before]);
  await swat(landing(start));
  expect(crossed()).toEqual([
    expect.stringMatching(new RegExp(`^${start.chases[0].species} met$`, 'i')),
  ]);
});

test('only the coach says which species fit, and why the others do not', async () => {
  const page = show(<BugBusterSafari seed="a" />);
  press('Watch −10');
  expect(document.body.textContent).not.toMatch(/still fits|would have gone/);
  page.rerender(<BugBusterSafari seed="a" coach />);
  expect(document.body.textContent).toMatch(/still fits/);
  press('Guide');
  const guide = (await screen.findByText('Field guide')).closest('[data-part=guide]');
  const said = within(guide)
    .getAllByRole('listitem')
    .map((species) => {
      fireEvent.click(within(species).getByRole('button'));
      return guide.textContent;
    });
  expect(said.join()).toMatch(/would have gone [a-z-]+.* at hop \d/);
});

test('a host steers it to the end, which shows all five bugs and fires once', async () => {
  const [actions, onFinish] = [createRef(), vi.fn()];
  show(
    <BugBusterSafari seed="a" actionsRef={actions} onFinish={onFinish} messages={bugBusterEs} />,
  );
  for (let move = 0; move < 50; move++) act(() => actions.current.play('watch'));
  expect(status()).toContain('Cazaste 0 de 5');
  press('Repaso');
  const bugs = within(await screen.findByRole('list', { name: 'Tus bichos' })).getAllByRole(
    'button',
  );
  expect(new Set(bugs.map((bug) => bug.querySelector('svg').innerHTML)).size).toBe(5);
  fireEvent.click(bugs[0]);
  expect(document.querySelector('[data-part=review]').textContent).toContain('Esperaste de más');
  expect(bugs[0].getAttribute('aria-current')).toBe('true');
  expect(onFinish).toHaveBeenCalledOnce();
  act(() => actions.current.retry());
  expect(status()).toMatch(/^El bicho 1/);
});

test('a server can own the game, and a failed request costs nothing', async () => {
  let isDown = true;
  function Host() {
    const [game, setGame] = useState(start);
    const onPlay = async (move) =>
      isDown ? Promise.reject(new Error('down')) : setGame(play(game, move).value);
    return <BugBusterSafari view={toView(game)} onPlay={onPlay} />;
  }
  show(<Host />);
  press('Watch −10');
  await screen.findByText(/did not get through/);
  isDown = false;
  await swat(landing(start));
  expect(status()).toContain('for 100 points');
  expect(button('Next bug').type).toBe('button');
});

test('with no seed the server draws no trail', () => {
  expect(renderToString(<BugBusterSafari />)).not.toMatch(/Bug 1 hopped|data-reachable/);
});

test('a species that is tried is drawn on the board, and no verdict on a past hop changes', () => {
  show(<BugBusterSafari seed="4" coach />);
  const verdicts = () =>
    within(screen.getByRole('group', { name: 'Try a species on the board' }))
      .getAllByRole('button')
      .map((species) => species.textContent);
  press('Watch −10');
  const before = verdicts();
  press('Watch −10');
  expect(status()).toContain('A hop must have been random.');
  for (const verdict of before.filter((text) => text.includes('fails')))
    expect(verdicts()).toContain(verdict);

  const sketch = () => document.querySelector('[data-part="trial"]');
  expect(sketch()).toBeNull();
  press(/^Bouncer/);
  expect(status()).toBe('The Bouncer would go down-right next. Hop 2 would have to be random.');
  expect(sketch()).not.toBeNull();
  press(/^Pacer/);
  expect(status()).toBe('The Pacer would have gone right at hop 2.');
  press(/^Pacer/);
  expect(sketch()).toBeNull();
});

test('stepping back tells of the hop on show', () => {
  show(<BugBusterSafari seed="a" />);
  press('Watch −10');
  const latest = status();
  press('Previous hop');
  expect(status()).toMatch(/^Hop 1 of 2: /);
  press('Next hop');
  expect(status()).toBe(latest);
});
