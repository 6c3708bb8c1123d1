import { presets } from '@games/core/bug-buster';
import {
  button,
  cell,
  expect,
  garden,
  open,
  phone,
  planPicks,
  status,
  swat,
  test,
} from './helpers';

test.use(phone);

/** Deals each seed in the open page, plays it on a little with the odds showing, and lists what overlaps. */
function findOverlaps(page, query, seeds, watches = 0) {
  return page.evaluate(
    async ([query, seeds, watches]) => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const named = (text) => all('button').find((button) => button.textContent.startsWith(text));
      const settle = () => new Promise((resolve) => setTimeout(resolve));
      const until = async (find) => {
        while (!find()) await settle();
      };
      const found = [];
      for (const seed of seeds) {
        history.replaceState(null, '', `?${query}&seed=${seed}`);
        dispatchEvent(new Event('querychange'));
        await until(() => named('Odds') && !all('[data-watching], [data-odds]').length);
        named('Odds').click();
        for (let watch = 0; watch < watches; watch++) named('Watch').click();
        await until(() => all('[data-odds]').length);
        // The bug's box is measured before it is turned, since its corners are empty.
        all('[data-pose] > svg').forEach((bug) => (bug.style.rotate = '0deg'));
        // The hops' numbers and the odds, the crumbs, and the bug.
        const marks = [
          '[data-x] > :not([data-pose])',
          '[role="grid"] > [aria-hidden] > svg > path',
          '[data-pose] > svg',
        ].flatMap(all);
        const boxes = marks.map((mark) => mark.getBoundingClientRect());
        const meet = (a, b) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
        boxes.forEach((box, index) => {
          const other = boxes.findIndex((earlier, at) => at < index && meet(box, earlier));
          if (other >= 0)
            found.push(
              `${seed}: ${[other, index].map((at) => marks[at].getAttribute('class') ?? 'bug')}`,
            );
        });
        if (marks.length < 6) found.push(`${seed}: too little is drawn`);
        if (parseFloat(getComputedStyle(all('[data-odds] > :last-child')[0]).fontSize) < 11)
          found.push(`${seed}: small odds`);
      }
      return found;
    },
    [query, seeds, watches],
  );
}

// trail-layout.test.ts sweeps 520 seeds for two marks in one cell. These ten of them have the most
// marks that share a cell with its odds: numbers, the bug, a crumb and an eaten one.
for (const [path, query, seeds, watches] of [
  ['/bug-buster/', 'preset=habits', [94, 158, 243]],
  ['/bug-buster/', 'preset=habits&mayStay=true&watch=10', [48, 29]],
  ['/bug-buster/', 'preset=habits&width=10&height=10&randomness=0', [16, 55]],
  ['/safari/', 'coach=on', [26, 90, 56], 6],
]) {
  test(`nothing covers anything on the worst seeds of ${path}?${query}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(page, path);
    expect(await findOverlaps(page, query, seeds, watches)).toEqual([]);
  });
}

test('two taps on a cell 380 ms apart are one swat, and a tap on the card is outside', async ({
  page,
}) => {
  await open(page, '/bug-buster/?seed=b');
  const [miss] = planPicks({ seed: 'b' }, 2);
  await cell(page, miss).evaluate(async (plot) => {
    // A busy machine's timer runs late, so each tap carries its own time.
    function tap(time) {
      const click = new PointerEvent('click', { bubbles: true, detail: 1, pointerType: 'touch' });
      plot.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: time }));
    }
    const start = performance.now();
    tap(start);
    await new Promise((resolve) => setTimeout(resolve, 380));
    tap(start + 380);
  });
  await expect(page.locator('[data-lit]')).toHaveCount(0);
  await expect(status(garden(page))).toContainText('4 moves remaining');
  await page.locator('[data-part="score"]').tap();
  await expect(status(garden(page))).toContainText('Click inside');
});

test('a double tap on Play again is one action, and the replay is on the board', async ({
  page,
}) => {
  await open(page, '/bug-buster/?preset=habits&seed=151');
  await swat(page, planPicks({ rules: presets.habits, seed: '151' }, 1), 'tap');
  await button(page, 'Review').tap();
  await expect(page.getByText('1 random hop, drawn dotted')).toBeVisible();
  await expect(page.getByRole('grid').locator('[data-strayed]')).toHaveCount(1);
  // It arrives under the finger, where a tap this soon would be half of a double tap.
  await button(page, 'Watch again').press('Enter');
  await expect(page.locator('[data-watching]')).toBeInViewport({ ratio: 0.95 });
  await button(page, 'Close').tap();
  await button(page, 'Play again').dblclick();
  await expect(button(page, 'Odds')).toHaveAttribute('aria-pressed', 'false');
  await expect(button(page, 'More')).toHaveAttribute('aria-expanded', 'false');
});
