// The screens that a game must fit. A state is reached once, and then shown on each of them.
import { expectSound } from './layout-audit';

/** Puts the game in a host's container. React's events still reach it inside the app's root. */
const inside = (tag, style) => async (game) => {
  const putBack = await game.evaluateHandle(
    (card, [tag, style]) => {
      const focused = document.activeElement;
      const container = Object.assign(document.createElement(tag), { style });
      card.before(container);
      container.append(card);
      container.showModal?.();
      return () => {
        container.replaceWith(card);
        focused.focus({ preventScroll: true });
      };
    },
    [tag, style],
  );
  return () => putBack.evaluate((run) => run());
};

/** Sets the browser's own font size, and gives a function that sets it back. */
export async function setFontSize(page, size) {
  const session = await page.context().newCDPSession(page);
  const set = (standard) => session.send('Page.setFontSizes', { fontSizes: { standard } });
  await set(size);
  return () => set(16);
}

const styled = (content) => async (game) => {
  const style = await game.page().addStyleTag({ content });
  return () => style.evaluate((tag) => tag.remove());
};

const sized = (width, height) => ({ viewport: { width, height } });
const [phone, desktop] = [sized(360, 640), sized(1280, 720)];

const CENTRED =
  'position: fixed; top: 50%; left: 50%; transform: translate(-50%, -50%); width: 460px; z-index: 1';
const OWN_HEIGHT = '--games-reserved-height: initial';

/** `arrange` gives a function that undoes it. */
export const SCREENS = {
  phone,
  sideways: sized(640, 360),
  desktop,
  sidebar: { ...desktop, arrange: inside('aside', 'width: 300px') },
};

export const ODD_SCREENS = {
  'a centred dialog': { ...desktop, arrange: inside('div', `${CENTRED}; ${OWN_HEIGHT}`) },
  'a native dialog': { ...desktop, arrange: inside('dialog', `width: 460px; ${OWN_HEIGHT}`) },
  'a small phone': sized(320, 568),
  'a tall phone': sized(390, 844),
  'a short phone on its side': sized(844, 340),
  'a font size of 200%': {
    ...phone,
    arrange: (game) => setFontSize(game.page(), 32),
    mayScroll: true,
  },
  'a root font size of 62.5%': { ...phone, arrange: styled('html { font-size: 62.5% }') },
};

/** By the second frame, the game has answered its new size. */
const redraw = (page) =>
  page.evaluate(async () => {
    scrollTo(0, 0);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });

/** Gives a check of the game as it stands on each screen, which leaves the page as it was. */
export const checkOn = (screens, game, name, checkMore) => async (state) => {
  const page = game.page();
  const before = page.viewportSize();
  for (const [screen, { viewport, arrange, mayScroll }] of Object.entries(screens)) {
    const label = `${screen} ${name} ${state}`;
    await page.setViewportSize(viewport);
    const undo = await arrange?.(game);
    await redraw(page);
    await expectSound(game, label, { mayScroll });
    await checkMore?.(label);
    await undo?.();
  }
  await page.setViewportSize(before);
};
