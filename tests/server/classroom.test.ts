import AxeBuilder from '@axe-core/playwright';
import { createPuzzle } from '@games/core/puzzle';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { LOCKS } from '../../examples/classroom/locks';
import { quickChromiumOptions } from '../../scripts/chromium';
import { createDatabase, startServer } from './servers';

const sees = expectPage.configure({ timeout: 30_000 });
const NAME = '<img src=x onerror=alert(1)> Zoë';
const surprises = [];
let server, browser;

beforeAll(async () => {
  server = await startServer({ DATABASE_URL: await createDatabase('classroom') });
  browser = await chromium.launch(quickChromiumOptions());
});
afterEach(() => expect(surprises.splice(0)).toEqual([]));
afterAll(() => browser?.close());

/** A device of its own, which shares nothing with the others but the server. */
async function open(path = '') {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    reducedMotion: 'reduce',
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => surprises.push(error));
  page.on('dialog', (dialog) => surprises.push(dialog.message()));
  await page.goto(server.url + path);
  return page;
}

async function enter(name, button) {
  const page = await open();
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: button }).click();
  return page;
}

const gameOn = (page, title) =>
  page.locator('main > div > section', { has: page.getByRole('heading', { name: title }) });

async function answer(game, code) {
  await game.getByRole('textbox').fill(code);
  await game.getByRole('textbox').press('Enter');
}

async function giveUp(game) {
  await game.getByRole('button', { name: 'More' }).click();
  await game.getByRole('button', { name: 'Give up' }).click();
  // From the keyboard, since a click this soon would be taken for a double tap.
  await game.getByRole('button', { name: 'Yes, give up' }).press('Enter');
  await sees(game.getByRole('status')).toContainText('gave up');
}

async function expectSound(page) {
  expect(await page.locator('img[src=x]').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('a pupil begins on one device and ends on another, and the teacher sees it', async () => {
  const secret = createPuzzle(LOCKS[0]).value.secret.join('');
  const teacher = await open('teacher');
  await sees(teacher.getByText('Nobody has joined yet.')).toBeVisible();
  const teacherSees = (...rows) =>
    expect
      .poll(
        async () => {
          await teacher.getByRole('button', { name: 'Refresh' }).click();
          return teacher.locator('tbody :is(th, td)').allTextContents();
        },
        { interval: 250 },
      )
      .toEqual(rows.flat());
  const blank = 'Not started ';

  const school = await enter(NAME, 'Join the class');
  const begun = gameOn(school, 'Lock 1');
  await begun.getByRole('button', { name: 'Hint' }).click();
  // A hint counts once it is shown, and an answer given first would withdraw it.
  await sees(begun.getByRole('group', { name: 'Hint' })).toHaveAttribute('aria-busy', 'false');
  await answer(begun, '012');
  await teacherSees([NAME, 'Started 1 hint, 1 wrong answer', blank, blank]);
  // Left at once. The answer reaches the server by the time that this browser has come back.
  await answer(begun, '210');
  await school.reload();
  await teacherSees([NAME, 'Started 1 hint, 2 wrong answers', blank, blank]);
  await school.close();

  const home = await enter(
    ` ${NAME.toUpperCase().normalize('NFD').replace(' ', '  ')} `,
    'Join the class',
  );
  const resumed = gameOn(home, 'Lock 1');
  await sees(resumed.getByRole('textbox')).toHaveValue('210');
  await expectSound(home);
  await answer(resumed, secret);
  await giveUp(gameOn(home, 'Lock 2'));

  const other = await enter('Another pupil', 'Join the class');
  await sees(other.getByRole('status')).toHaveText(Array(3).fill(/Find the code/));
  await teacherSees(
    [NAME, 'Solved 1 hint, 2 wrong answers', 'Gave up 0 hints, 0 wrong answers', blank],
    ['Another pupil', blank, blank, blank],
  );
  await expectSound(teacher);
});

test('the page plays all four refereed games', async () => {
  const page = await enter('Player', 'Play for a prize');
  const viewOf = async (game) => (await server.send('Player', 'GET', `/games/${game}`)).view;
  await sees(page.getByRole('status')).toHaveText(Array(4).fill(/^(?!Waiting|Loading)./));
  await expectSound(page);

  await answer(gameOn(page, 'Mastermind'), '11223');
  await answer(gameOn(page, 'The lock'), '11223');
  await gameOn(page, 'The safari')
    .getByRole('button', { name: /^Watch/ })
    .click();
  await giveUp(gameOn(page, 'Bug Buster'));
  await expect.poll(() => viewOf('mastermind')).toMatchObject({ turnsLeft: 9 });
  await expect.poll(() => viewOf('lock')).toMatchObject({ attempts: [[1, 1, 2, 2, 3]] });
  await expect.poll(() => viewOf('safari')).toMatchObject({ history: [{ move: 'watch' }] });
  expect(await viewOf('bug-buster')).toMatchObject({ gaveUp: true });

  await page.reload();
  await sees(gameOn(page, 'Mastermind').getByRole('status')).toContainText('9 guesses remaining');
});
