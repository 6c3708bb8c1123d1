import { act, configure, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect } from 'vitest';

configure({ asyncUtilTimeout: 15_000 });

export const SECRET = [8, 9, 7, 3, 4];
export const NO_HELP = { hints: 0, undos: 0, wrongAnswers: 0 };

export const show = (element) => render(element, { wrapper: StrictMode });
export const status = () => screen.getByRole('status').textContent;
export const field = () => screen.getByRole('textbox');
export const button = (name) => screen.getByRole('button', { name });
export const press = (name) => fireEvent.click(button(name));
export const cell = ({ x, y }) => document.querySelector(`[data-x="${x}"][data-y="${y}"]`);

export function guess(...codes) {
  for (const code of codes) {
    fireEvent.change(field(), { target: { value: code } });
    fireEvent.keyDown(field(), { key: 'Enter' });
  }
}

export async function pressInTurn(...names) {
  for (const name of names) fireEvent.click(await screen.findByRole('button', { name }));
}

export const litRows = () =>
  [...document.querySelectorAll('[data-lit]')].map((row) => Number(row.dataset.turn));

export const hintText = () => document.querySelector('[data-part=hint]')?.textContent ?? '';

/** Asks for a hint and goes to its last move. It gives the words of every move. */
export async function takeHint(name = 'Hint') {
  await pressInTurn(name);
  await screen.findByRole('group', { name: 'Hint', busy: false });
  const said = [hintText()];
  while (screen.queryByText('Next')) {
    press('Next');
    said.push(hintText());
  }
  return said.join('\n');
}

export async function swat(...picks) {
  for (const pick of picks) {
    fireEvent.click(cell(pick));
    await waitFor(() => expect(document.querySelector('[data-lit]')).toBeNull());
    // The hop has a timer of its own, and effects run after the light has gone.
    await act(() => new Promise((resolve) => setTimeout(resolve, 20)));
  }
}
