// The ways out of a panel, and the guard against a double tap.
import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { BugBuster, Mastermind } from '.';
import { button, field, guess, press, pressInTurn, SECRET, show, takeHint } from './testing/play';

const root = () => document.querySelector('[data-game]');
const isOpen = (selector) => !!document.querySelector(selector);
const openHelp = () =>
  pressInTurn('How to play').then(() => screen.findByRole('button', { name: 'Close' }));

describe.each([
  ['Mastermind’s help', Mastermind, openHelp, '[data-part="help"]'],
  ['Mastermind’s notes', Mastermind, () => press('Notes'), '[data-marking]'],
  ['a hint', Mastermind, () => (guess('12345'), takeHint()), '[data-part="hint"]'],
  ['Mastermind’s menu', Mastermind, () => press('More'), '[aria-expanded="true"]'],
  ['Bug Buster’s help', BugBuster, openHelp, '[data-part="help"]'],
])('%s', (_, Game, open, selector) => {
  test('closes on Escape, which a host’s dialog gets only the next time', async () => {
    const heard = vi.fn();
    const hear = ({ key }) => key === 'Escape' && heard();
    document.addEventListener('keydown', hear, true);
    show(<Game seed="b" coach />);
    await open();
    expect(isOpen(selector)).toBe(true);
    for (const repeat of [false, true, true]) fireEvent.keyDown(root(), { key: 'Escape', repeat });
    fireEvent.keyUp(root(), { key: 'Escape' });
    expect([isOpen(selector), heard.mock.calls.length]).toEqual([false, 0]);
    fireEvent.keyDown(root(), { key: 'Escape' });
    expect(heard).toHaveBeenCalledOnce();
    document.removeEventListener('keydown', hear, true);
  });

  test('closes on Android’s Back, which is the page’s again afterwards', async () => {
    const watchers = new Set();
    class CloseWatcher {
      constructor() {
        watchers.add(this);
      }
      destroy = () => watchers.delete(this);
    }
    document.defaultView.CloseWatcher = CloseWatcher;
    show(<Game seed="b" coach />);
    await open();
    act(() => [...watchers][0].onclose());
    delete document.defaultView.CloseWatcher;
    expect([isOpen(selector), watchers.size]).toEqual([false, 0]);
  });
});

test('Escape in the host’s own field is left to the host', () => {
  show(
    <>
      <Mastermind />
      <input aria-label="Search" type="search" />
    </>,
  );
  press('Notes');
  expect(fireEvent.keyDown(screen.getByRole('searchbox'), { key: 'Escape' })).toBe(true);
  expect(isOpen('[data-marking]')).toBe(true);
});

test('a press on the host’s heading closes the menu', () => {
  show(
    <>
      <h1>Host</h1>
      <Mastermind />
    </>,
  );
  press('More');
  fireEvent.click(screen.getByRole('heading'));
  expect(button('More').ariaExpanded).toBe('false');
});

test('the help takes the focus, and gives it back to its button', async () => {
  show(<Mastermind />);
  await openHelp();
  expect(document.activeElement.dataset.part).toBe('help');
  fireEvent.keyDown(document.activeElement, { key: 'Escape' });
  expect(document.activeElement).toBe(button('How to play'));
});

describe.each(['mouse', 'touch'])('twice by %s', (pointerType) => {
  function doubleTap(first, second = first) {
    [first, second].forEach((name, index) => {
      fireEvent.pointerDown(button(name), { pointerType, isPrimary: true });
      fireEvent.click(button(name), { detail: pointerType === 'mouse' ? index + 1 : 1 });
    });
  }

  test('on a tool counts once, and on a symbol or Delete counts twice', () => {
    show(<Mastermind secret={SECRET} />);
    doubleTap('1');
    press('2');
    expect(field().value).toBe('112');
    doubleTap('Delete');
    expect(field().value).toBe('1');
    doubleTap('Notes');
    expect(isOpen('[data-marking]')).toBe(true);
  });

  test('on Another spends one hint', async () => {
    const onHint = vi.fn();
    show(<Mastermind secret={SECRET} coach onHint={onHint} />);
    guess('12567', '23456');
    await takeHint();
    fireEvent.pointerDown(button('Another'), { pointerType, isPrimary: true });
    const another = button('Another');
    const timeStamp = 1000;
    for (const detail of [1, pointerType === 'mouse' ? 2 : 1]) {
      const click = new MouseEvent('click', { bubbles: true, detail });
      fireEvent(another, Object.defineProperty(click, 'timeStamp', { value: timeStamp }));
      await screen.findByRole('group', { name: 'Hint', busy: false });
    }
    expect(onHint).toHaveBeenCalledTimes(2);
  });

  test('on Yes puts no stray symbol in the new row', () => {
    show(<Mastermind secret={SECRET} />);
    guess('89734');
    doubleTap('Yes', '9');
    expect([root().dataset.status, field().value]).toEqual(['playing', '']);
  });
});
