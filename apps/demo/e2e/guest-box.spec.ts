import { expectAllToFit, setProps, setStyle, test } from './guest-page';
import { everyState } from './guest-states';

const SIZES = [
  [300, 440],
  [600, 440],
  [640, 340],
  [760, 440],
];

// Between them, the two kinds show each skin in each language.
for (const [kind, languages] of [
  ['component', { wood: 'es', plain: 'en' }],
  ['element', { wood: 'en', plain: 'es' }],
]) {
  test(`every screen of each ${kind} follows its box, in both skins and languages`, async ({
    page,
    show,
  }) => {
    await show(everyState(), { asElements: kind === 'element' });
    for (const [skin, lang] of Object.entries(languages)) {
      await setProps(page, { skin, lang });
      await page.waitForFunction(
        (wanted) =>
          [...document.querySelectorAll('[data-box]')].every((box) => box.game().matches(wanted)),
        `[data-skin="${skin}"]:lang(${lang})`,
      );
      for (const [width, height] of SIZES) {
        await setStyle(page, `--width: ${width}px; --height: ${height}px`);
        await expectAllToFit(page, `${kind}-${skin}-${lang}-${width}x${height}`);
      }
    }
  });
}
