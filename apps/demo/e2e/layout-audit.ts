// Measures a game as it is drawn. It reads no class of ours, so any layout can be held to it.
import { expect, expectNoSidewaysScroll } from './helpers';

export function findFaults(game) {
  const frame = game.getBoundingClientRect();
  const ancestorsOf = (part) =>
    part === game ? [game] : [part, ...ancestorsOf(part.parentElement)];
  const isOnlySpoken = (part) =>
    ancestorsOf(part).some(
      ({ offsetWidth, offsetHeight }) => offsetWidth === 1 && offsetHeight === 1,
    );
  const shown = [...game.querySelectorAll('*')].filter(
    (part) =>
      part.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !isOnlySpoken(part),
  );
  const spills = (box, limit) =>
    box.left < limit.left - 1 ||
    box.right > limit.right + 1 ||
    // A line's box is taller than its letters.
    box.top < limit.top - box.height / 4 ||
    box.bottom > limit.bottom + box.height / 4;
  const holds = (part) => part.matches('button') || getComputedStyle(part).overflow !== 'visible';

  const words = shown.flatMap((part) =>
    [...part.childNodes].flatMap((node) =>
      [...(node.nodeValue ?? '').matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: text, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        return { text, part, lines: lines.size, box: range.getBoundingClientRect() };
      }),
    ),
  );
  const controls = shown
    .filter((part) => part.matches('button, a'))
    .map((part) => ({
      text: part.ariaLabel ?? part.textContent,
      part,
      box: part.getBoundingClientRect(),
    }));

  const isFloating = ({ part }) =>
    part.closest('button') && getComputedStyle(part.closest('button')).position === 'absolute';
  const things = [...words, ...controls].filter((thing) => !isFloating(thing));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 3;
  // An empty button that lies over a peg makes it pressable, and hides nothing.
  const isSeenThrough = (a, b) => words.includes(a) && !b.part.hasChildNodes();
  const isApart = (a, b) =>
    !a.part.contains(b.part) && !b.part.contains(a.part) && !isSeenThrough(a, b);
  const textOf = ({ text }) => text;

  return {
    broken: words.filter(({ lines }) => lines > 1).map(textOf),
    cutOff: [...words, ...controls]
      .filter(({ part, box }) =>
        [
          frame,
          ...ancestorsOf(part)
            .filter(holds)
            .map((holder) => holder.getBoundingClientRect()),
        ].some((limit) => spills(box, limit)),
      )
      .map(textOf),
    scrolled: shown
      .filter((part) => /auto|scroll/.test(getComputedStyle(part).overflow))
      .filter(
        (part) =>
          part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1,
      )
      .map((part) => part.textContent.slice(0, 40)),
    overlaps: things.flatMap((a, index) =>
      things
        .slice(index + 1)
        .filter((b) => isApart(a, b) && overlap(a.box, b.box))
        .map((b) => `${a.text} / ${b.text}`),
    ),
    tiny: words
      .filter(
        ({ part }) => !part.closest('svg') && parseFloat(getComputedStyle(part).fontSize) < 11,
      )
      .map(textOf),
    outOfSight: [...words, ...controls]
      .filter(({ box }) => spills(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }))
      .map(textOf),
  };
}

/** No word is cut off, broken, covered or scrolled. Unless `mayScroll`, all of it is in sight at once. */
export async function expectSound(game, state, { mayScroll = false } = {}) {
  const { outOfSight, ...faults } = await game.evaluate(findFaults);
  const none = { broken: [], cutOff: [], scrolled: [], overlaps: [], tiny: [] };
  const found = { ...faults, outOfSight: mayScroll ? [] : outOfSight };
  expect.soft(found, state).toEqual({ ...none, outOfSight: [] });
  await expectNoSidewaysScroll(game.page());
  if (process.env.SHOTS)
    await game.page().screenshot({ path: `${process.env.SHOTS}/${state}.png` });
}
