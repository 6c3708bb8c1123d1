import * as bugBuster from '@games/core/bug-buster';
import * as safari from '@games/core/safari';
import { act, fireEvent, waitFor } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { BugBuster, BugBusterSafari } from '.';
import { bugBusterEn, en, toBugBusterMessages } from './locales/en';
import { bugBusterEs } from './locales/es';
import { bugBusterFr } from './locales/fr';
import { createGardenTexts } from './messages/resolve-garden';
import { bugBusterSection } from './messages/sections/bug-buster';
import { guideSection } from './messages/sections/guide';
import { show, swat } from './testing/play';

const OURS = /bug|bicho|insecte|undefined/i;
const images = { alive: 'a.png', winning: 'w.png', killed: 'k.png' };
const BEES = {
  en: { bugName: 'bee' },
  es: { ...bugBusterEs, bugName: 'abeja', bugGender: 'feminine' },
  fr: { ...bugBusterFr, bugName: 'abeille', bugGender: 'feminine' },
};
const all = (selector) => [...document.querySelectorAll(selector)];

function expectOnlyMascot() {
  const names = ['aria-label', 'title'].flatMap((name) =>
    all(`[${name}]`).map((element) => element.getAttribute(name)),
  );
  expect([document.body.textContent, ...names].join(' ')).not.toMatch(OURS);
  expect(all('.games-shell')).toEqual([]);
}

async function lookInto(...panels) {
  expectOnlyMascot();
  for (const panel of panels) {
    await waitFor(() => expect(all(`[data-action="${panel}"]`)).not.toEqual([]));
    fireEvent.click(all(`[data-action="${panel}"]`)[0]);
    await act(() => vi.dynamicImportSettled());
    await waitFor(() => expect(all(`[data-part="${panel}"]`)).not.toEqual([]));
    expectOnlyMascot();
    fireEvent.keyDown(all(`[data-part="${panel}"]`)[0], { key: 'Escape' });
  }
}

const hasStatus = (status) =>
  waitFor(() => expect(all('[data-game]')[0].dataset.status).toBe(status));

describe.each(Object.entries(BEES))('a mascot in %s', (_, messages) => {
  const mascot = { seed: 'a', coach: true, messages, images };

  test.each(['classic', 'habits'])('is all that %s Bug Buster shows', async (preset) => {
    const rules = { ...bugBuster.presets[preset], watch: 0 };
    const actions = createRef();
    show(<BugBuster {...mascot} rules={rules} actionsRef={actions} />);
    await lookInto('help', ...(preset === 'habits' ? ['guide'] : []));
    const start = bugBuster.createGame({ rules, seed: 'a' });
    const tried = bugBuster.play(start, bugBuster.toView(start).reachable[0]).value;
    await swat(bugBuster.toView(tried).history[0].to);
    await hasStatus('won');
    await lookInto('review');
    act(() => actions.current.retry());
    act(() => actions.current.giveUp());
    await hasStatus('lost');
    await lookInto();
  });

  test('is all that the safari shows', async () => {
    const actions = createRef();
    show(<BugBusterSafari {...mascot} actionsRef={actions} />);
    await lookInto('help', 'guide');
    const watched = safari.play(safari.createGame({ seed: 'a' }), 'watch').value;
    await swat(safari.toView(watched).history[0].to);
    expect(all('[data-part="score"] image')).toHaveLength(1);
    await lookInto();
    act(() => actions.current.giveUp());
    await hasStatus('lost');
    await lookInto('review');
  });

  test('is in the messages that those games did not reach, too', () => {
    const catalogue = (messages.catalogue ? messages : bugBusterEn).catalogue;
    const texts = createGardenTexts(messages)({ english: catalogue.texts });
    const say = (text) => {
      if (typeof text === 'function') return [1, 2].map((count) => text(count, 1, 1, 1));
      return typeof text === 'object' ? Object.values(text).flatMap(say) : [text ?? ''];
    };
    expect(say({ ...texts, trail: texts.trail([1]) }).filter((text) => OURS.test(text))).toEqual(
      [],
    );
  });
});

test.each([
  [{ bugName: 'fox', bugPlural: 'foxes' }, 'the squashed fox', 'These foxes'],
  [{ bugName: 'owl', bug: { killed: 'a feather' } }, 'a feather', 'These owls'],
  [BEES.es, 'la abeja aplastada', 'Estas abejas'],
  [BEES.fr, 'l’abeille écrasée', 'Ces abeilles'],
  [{ ...bugBusterFr, bugName: 'lapin' }, 'le lapin écrasé', 'Ces lapins'],
  [{ ...BEES.fr, bugName: 'taupe' }, 'la taupe écrasée', 'Ces taupes'],
  [toBugBusterMessages({ ...en, bugBuster: { bugName: 'ant' } }), 'the squashed ant', 'These ants'],
])('articles and plurals agree with the name (%#)', (messages, killed, several) => {
  const texts = createGardenTexts(messages);
  expect(texts(bugBusterSection).bug.killed).toBe(killed);
  expect(texts(guideSection).noneRandom).toContain(several);
});
