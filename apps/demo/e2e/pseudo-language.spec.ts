import { copy, COPY_BASE_PATH, serve } from './copies';
import { expect, expectNoSidewaysScroll, open, PAGES, phone, test } from './helpers';

/** Whatever is cut off by the screen's edge, or holds more than fits it. */
const findSpills = (page) =>
  page.locator('h1, h2, h3, a, button, label, summary, dt, th').evaluateAll((all) =>
    all
      .filter((part) => {
        const { left, right, width } = part.getBoundingClientRect();
        const overflows = part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1;
        const isTextual =
          /\p{L}/u.test(part.innerText) && !part.matches('[data-turn] *, [role=row] *');
        return width > 1 && isTextual && (overflows || left < -1 || right > innerWidth + 1);
      })
      .map((part) => part.outerHTML.slice(0, 120)),
  );

for (const [name, options] of Object.entries({ phone, desktop: {} })) {
  test.describe(`on a ${name}`, () => {
    test.use(options);
    test('a long right-to-left language needs only its catalogues, and breaks no layout', async ({
      page,
    }) => {
      test.slow();
      const { url, stop } = await serve(`${copy}/out`, COPY_BASE_PATH);
      for (const path of [...PAGES, 'daily/?puzzle=lock', 'daily/?puzzle=bug']) {
        await open(page, `${url}/he/${path}`);
        await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
        const words = await page.evaluate(() => {
          document.querySelectorAll('pre').forEach((code) => (code.hidden = true));
          return document.body.innerText.replace(
            /games|Mastermind|Bug Buster|English|Español/g,
            '',
          );
        });
        expect.soft(words.match(/[a-z]{2,}/g), path).toBeNull();
        expect.soft(await findSpills(page), path).toEqual([]);
        await expectNoSidewaysScroll(page);
        for (const opener of await page.locator('[popovertarget]').all()) {
          await opener.press('Enter');
          expect.soft(await findSpills(page), path).toEqual([]);
        }
      }
      stop();
    });
  });
}
