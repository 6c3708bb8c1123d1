import * as bugBuster from '@games/core/bug-buster';
import { expect, userEvent, waitFor, within } from 'storybook/test';

export type Step = (context: { canvasElement: HTMLElement }) => Promise<void>;

const PATIENT = { timeout: 10_000 };

export function steps(...all: Step[]): Step {
  return async (context) => {
    for (const step of all) await step(context);
  };
}

export function guess(...codes: string[]): Step {
  return async ({ canvasElement }) => {
    const field = within(canvasElement).getByRole('textbox');
    for (const code of codes) await userEvent.type(field, `${code}{Enter}`);
  };
}

export function press(name: string | RegExp): Step {
  return async ({ canvasElement }) =>
    userEvent.click(await within(canvasElement).findByRole('button', { name }, PATIENT));
}

export function click(selector: string): Step {
  return ({ canvasElement }) => userEvent.click(canvasElement.querySelector(selector) as Element);
}

export function says(text: string | RegExp): Step {
  return ({ canvasElement }) =>
    waitFor(
      () => expect(within(canvasElement).getByRole('status')).toHaveTextContent(text),
      PATIENT,
    );
}

export function hasStatus(status: string): Step {
  return ({ canvasElement }) =>
    waitFor(
      () =>
        expect(canvasElement.querySelector('[data-game]')).toHaveAttribute('data-status', status),
      PATIENT,
    );
}

export function shows(text: string | RegExp): Step {
  return ({ canvasElement }) =>
    waitFor(() => expect(canvasElement).toHaveTextContent(text), PATIENT);
}

/** The picks that play the seeded game, with true for a catch and false for a miss. */
export function picksFor(
  options: bugBuster.GameOptions,
  ...outcomes: boolean[]
): readonly bugBuster.Cell[] {
  let game = bugBuster.createGame(options);
  for (const caught of outcomes) {
    const tries = bugBuster.toView(game).reachable.map((cell) => bugBuster.play(game, cell));
    const games = tries.flatMap((result) => (result.ok ? [result.value] : []));
    game = games.find(
      (next) => (bugBuster.toView(next).status === 'won') === caught,
    ) as bugBuster.Game;
  }
  return game.picks;
}

export function gone(selector: string): Step {
  return ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector(selector)).toBeNull(), PATIENT);
}

/** Clicks the cells that `picksFor` gives, each once the bug has landed. */
export function swat(options: bugBuster.GameOptions, ...outcomes: boolean[]): Step {
  const picks = picksFor(options, ...outcomes);
  return steps(
    gone('[data-watching]'),
    ...picks.flatMap(({ x, y }) => [click(`[data-x="${x}"][data-y="${y}"]`), gone('[data-lit]')]),
  );
}

/** The specification's first sample game, lost to the password 89734. */
export const SAMPLE_GUESSES = '12345 23456 34567 45678 56789 56123 34785 64795 43185 84375'.split(
  ' ',
);
