import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import {
  click,
  guess,
  press,
  says,
  shows,
  steps,
  type Step,
} from '../../packages/react/src/stories/steps';
import { EscapeRoomDemo } from './demos';
import * as live from './recipes.stories';

export default { title: 'Recipes/Played', tags: ['!dev'] } satisfies Meta;

function inGame(name: string, ...all: Step[]): Step {
  return ({ canvasElement }) =>
    steps(...all)({
      canvasElement: canvasElement.querySelector(`[data-game="${name}"]`) as HTMLElement,
    });
}

const tick =
  (name: string): Step =>
  ({ canvasElement }) =>
    userEvent.click(within(canvasElement).getByRole('checkbox', { name }));

const styled =
  (selector: string, style: Record<string, string>): Step =>
  ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector(selector)).toHaveStyle(style));

const CARD = '[data-game] > *';
const swatBeside = click('[data-x="2"][data-y="2"]');

export const EscapeInTime: StoryObj = {
  ...live.EscapeRoomLock,
  play: steps(
    press('Look at the lock'),
    guess('tale', 'salt'),
    says('The lock clicks open.'),
    press('Close'),
    shows('The door swings open.'),
    shows(
      /lock_opened {} lock_guess {"turn":1} lock_guess {"turn":2} lock_finished {"status":"won"/,
    ),
  ),
};

export const EscapeTooLate: StoryObj = {
  render: () => <EscapeRoomDemo seconds={1} />,
  play: steps(
    press('Look at the lock'),
    says('Time is up.'),
    shows('lock_finished {"status":"lost","secondsLeft":0}'),
  ),
};

export const TailwindWins: StoryObj = {
  ...live.Tailwind,
  play: steps(
    inGame('mastermind', guess('11223'), says('9 guesses remaining.')),
    styled('[data-game]', { 'max-width': '320px' }),
    styled('[data-turn="1"] [data-digit]', { 'border-radius': '6px' }),
    styled(CARD, { color: 'rgb(22, 22, 29)' }),
    styled('[data-action="submit"]', { 'background-color': 'rgb(67, 56, 202)' }),
    tick('Add .dark to the page'),
    styled(CARD, { color: 'rgb(244, 244, 248)' }),
    styled('[data-action="submit"]', { 'background-color': 'rgb(165, 180, 252)' }),
  ),
};

export const TwoPlayersSwap: StoryObj = {
  ...live.OneDevice,
  play: steps(
    ...[...'1123', 'Lock it'].map((name) => press(new RegExp(`^${name}`))),
    shows('Player 2 guesses.'),
    guess('4455', '1123'),
    press('Swap roles'),
    shows('Player 2 sets the password. Player 2: 0. Player 1: 2.'),
  ),
};

const giveUp = steps(press('More'), press('Give up'), press(/^Yes/), says('gave up'));

export const PrizeOverABadNetwork: StoryObj = {
  ...live.PrizeGames,
  play: steps(
    inGame('mastermind', says(/Loading|Waiting/), says('10 guesses remaining.')),
    inGame('bug-buster', says('The bug is at')),
    tick('The network is down'),
    inGame('mastermind', guess('11223'), says('did not get through')),
    inGame('bug-buster', swatBeside, says('did not get through')),
    tick('The network is down'),
    inGame('mastermind', guess(''), says('9 guesses remaining.'), giveUp),
    inGame('bug-buster', giveUp),
    inGame('mastermind-puzzle', giveUp),
    inGame('safari', giveUp),
  ),
};

export const PrizeFailsToLoad: StoryObj = {
  ...live.PrizeGames,
  async play(context) {
    const canvas = within(context.canvasElement);
    await steps(tick('The network is down'), press('Load new games'))(context);
    await waitFor(() => expect(canvas.getAllByRole('alert')).toHaveLength(4), { timeout: 10_000 });
    await tick('The network is down')(context);
    for (const retry of canvas.getAllByText('Try again')) await userEvent.click(retry);
    await steps(shows('10 guesses remaining.'), shows('The bug is at'))(context);
  },
};

const teacherSees =
  (text: string): Step =>
  ({ canvasElement }) =>
    waitFor(
      async () => {
        await press('Refresh')({ canvasElement });
        await expect(within(canvasElement).getByRole('table')).toHaveTextContent(text);
      },
      // Only by the interval, since each refresh drops the answer to the one before.
      { timeout: 20_000, interval: 2000, mutationObserverOptions: { characterData: true } },
    );

export const ClassroomResumes: StoryObj = {
  ...live.ThreeLocks,
  play: steps(
    shows(/Lock 1.*Lock 1/),
    inGame('mastermind-puzzle', says('Find the code'), giveUp),
    teacherSees('Gave up 0 hints, 0 wrong answers'),
    press('Move to another device'),
    shows('You gave up.'),
  ),
};

export const HooksPlay: StoryObj = {
  ...live.FromHooks,
  play: steps(
    inGame('mastermind', guess('11223'), says('9 guesses remaining.')),
    inGame('bug-buster', swatBeside, says(/4 moves remaining|scored 100/)),
  ),
};
