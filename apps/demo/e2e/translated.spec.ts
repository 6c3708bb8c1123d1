import { button, expect, giveUp, guess, open, status, test, vault } from './helpers';

/** Does to the page what a browser's translation does: each text is replaced by one inside a new element. */
const translate = (page) =>
  page.evaluate(() => {
    function replaceTexts() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        const { translate, localName } = text.parentElement;
        if (
          !translate ||
          ['font', 'script', 'option', 'textarea'].includes(localName) ||
          !/\p{L}/u.test(text.data)
        )
          continue;
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
      }
    }
    replaceTexts();
    new MutationObserver(replaceTexts).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });

async function lose(page) {
  await giveUp(page);
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', 'lost');
}

test('a translated playground survives Copy code and another preset', async ({ page }) => {
  await open(page, '/playground/');
  await translate(page);
  await button(page, 'Copy link').click();
  await button(page, 'Classic').click();
  await expect(vault(page)).toContainText('4 colours from 1 to 6');
});

test('a translated daily counts down, and all three puzzles play', async ({ page }) => {
  await open(page, '/daily/');
  await translate(page);
  await expect(page.getByRole('timer')).not.toHaveText(await page.getByRole('timer').innerText());
  // Every password has one of these digits, so on any day there is a reason to give.
  await guess(page, '11111', '22222', '33333', '44444', '55555');
  await expect(status(vault(page))).toContainText('5 guesses remaining');
  await button(page, 'Hint').click();
  await button(page, 'Another').click();
  await button(page, 'Close').click();
  await lose(page);
  await button(page, 'Review').click();
  await page.getByRole('button', { name: /^Review guess 2/ }).click();
  await button(page, 'Close').click();
  await button(page, 'Next: Lock').click();
  await expect(status(page)).toContainText('Find the code');
  await lose(page);
  await button(page, 'Review').click();
  await button(page, 'Next').click();
  await expect(page.getByText(/^Step 2 of/).or(page.getByLabel(/^Step 2 of/))).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Next: Bugs').click();
  await button(page, 'Watch −10').press('Enter');
  await expect(status(page)).toContainText('Now worth 90');
  await lose(page);
});

test('a translated game ends, and the next begins', async ({ page }) => {
  for (const [path, again, fresh] of [
    ['/mastermind/', 'Yes', '10 guesses remaining.'],
    ['/bug-buster/?preset=habits', 'Play again', 'Where next?'],
    ['/safari/', 'Play again', 'Bug 1 hopped'],
  ]) {
    await open(page, path);
    await translate(page);
    await lose(page);
    if (path.includes('habits')) await page.locator('[data-bug]').click();
    await button(page, again).press('Enter');
    await expect(status(page)).toContainText(fresh);
    await expect(status(page)).not.toContainText('gave up');
  }
});
