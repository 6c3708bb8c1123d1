// Two players share a browser, a cookie and one key for two deals. Tabs open at any time and end
// without warning, and the store is slow, fails, lags and is emptied.
import { furthest, readProgress } from '@games/core/progress';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openGame, pass, resetWorld, setUpWorld } from '../../testing/world';

setUpWorld();

/** A guess shows who began its game. Neither is ever the password. */
const GUESS = { A: [1, 1], B: [2, 2] };
const DEALS = ['monday', 'tuesday'];
const read = (text) => readProgress(text).value;
const guessesIn = (view) => view.history.map(({ guess }) => guess.join());

function createWorld(fates) {
  const world = { player: 'A', accounts: { A: {}, B: {} }, before: {}, tabs: [], faults: [] };
  let requests = 0;

  function send(tab, perform) {
    const { player } = world;
    const fate = world.isSound ? 'works' : fates[requests++ % fates.length];
    return new Promise((resolve, reject) => {
      if (tab.hasEnded) return;
      function arrive() {
        const value = fate === 'refused' ? undefined : perform(player, fate);
        if (tab.hasEnded) return;
        if (fate === 'refused' || fate === 'reply-lost') reject(new Error(fate));
        else resolve(value);
      }
      setTimeout(arrive, fate === 'slow' ? 400 : 50);
    });
  }

  world.open = (seed) => {
    const tab = { seed, saw: {} };
    const storage = {
      getItem: (key) =>
        send(tab, (player, fate) => {
          const older = fate === 'lags' && world.before[`${player} ${key}`];
          return (tab.saw[key] = older || (world.accounts[player][key] ?? null));
        }),
      setItem(key, text) {
        const seen = tab.saw[key];
        if (seen === undefined) world.faults.push('a blind write');
        if (seen && read(seen).seed !== seed) world.faults.push('one deal covered another');
        if (seen && furthest(seen, text) !== text) world.faults.push('a further copy was covered');
        tab.saw = {};
        return send(tab, (player) => {
          const last = world.accounts[player][key];
          // A replica lags behind one save's own changes.
          world.before[`${player} ${key}`] = last && idIn(last) === idIn(text) && last;
          world.accounts[player][key] = text;
        });
      },
    };
    world.tabs.push(Object.assign(tab, openGame({ storage, seed })));
    return tab;
  };

  world.stored = (player, seed) =>
    Object.values(world.accounts[player]).find((text) => read(text).seed === seed);

  /** The network mends, and every tab is looked at. */
  world.settle = async () => {
    world.isSound = true;
    for (let round = 0; round < 2; round++) {
      await pass(1000);
      for (const tab of world.tabs) {
        tab.page.fire('focus');
        await pass(1000);
      }
    }
    world.isSound = false;
  };
  return world;
}

const idIn = (text) => JSON.parse(text).id;

const step = fc.record({
  name: fc.constantFrom(
    ...['play', 'play', 'play', 'play', 'note', 'open', 'open-two'],
    ...['close', 'end', 'switch', 'empty'],
  ),
  pick: fc.nat(11),
  ms: fc.constantFrom(0, 0, 60, 500, 3000),
});
const fate = fc.constantFrom('works', 'works', 'works', 'slow', 'refused', 'reply-lost', 'lags');

test('no move is lost, none reaches another player, and a game that is not saved says so', async () => {
  const totals = { moves: 0, gone: 0, ended: 0 };

  async function holds(script, fates) {
    resetWorld();
    const world = createWorld(fates);
    /** The most moves that each player has had accepted in each deal. */
    const accepted = { A: {}, B: {} };

    async function openTabs(seeds) {
      world.isSound = true;
      seeds.forEach((seed) => world.open(seed));
      await pass(2500);
      world.isSound = false;
    }

    async function check() {
      const { player } = world;
      await world.settle();
      for (const tab of world.tabs) {
        const { source, notSaved } = tab.state();
        const stored = world.stored(player, tab.seed);
        if (stored) expect([source.view, notSaved]).toEqual([read(stored).view, undefined]);
        else expect(notSaved).toBe('gone');
        totals.gone += Number(!stored);
      }
      for (const [seed, moves] of Object.entries(accepted[player])) {
        await openTabs([seed]);
        const tab = world.tabs.pop();
        tab.close();
        expect(read(world.stored(player, seed)).moves).toBeGreaterThanOrEqual(moves);
      }
      await world.settle();
    }

    await openTabs([DEALS[0], DEALS[0]]);
    for (const { name, pick, ms } of script) {
      const tab = world.tabs[pick % world.tabs.length];
      const seed = DEALS[pick % 2];
      if (name === 'open' || !tab) await openTabs([seed]);
      else if (name === 'open-two') await openTabs([seed, DEALS[(pick >> 1) % 2]]);
      else if (name === 'note') tab.session.cycleNote(1);
      else if (name === 'play' && tab.state().notSaved === 'gone') {
        world.isSound = true;
        tab.page.enter();
        tab.session.tryAgain();
        await pass(2500);
        world.isSound = false;
      } else if (name === 'play') {
        tab.session.play(GUESS[world.player]);
        const most = accepted[world.player];
        most[tab.seed] = Math.max(most[tab.seed] ?? 0, tab.moves());
        totals.moves++;
      } else if (name === 'close' || name === 'end') {
        await leave(tab, name);
      } else {
        await check();
        if (name === 'switch') world.player = world.player === 'A' ? 'B' : 'A';
        else [world.accounts[world.player], accepted[world.player]] = [{}, {}];
        world.before = {};
        await world.settle();
      }
      await pass(ms);

      expect(world.faults).toEqual([]);
      for (const [player, account] of Object.entries(world.accounts))
        for (const text of Object.values(account))
          expect(guessesIn(read(text).view).filter((each) => each !== `${GUESS[player]}`)).toEqual(
            [],
          );
    }
    await check();

    /** With a plain PUT, a copy that is covered after its last holder has gone cannot be mended. */
    async function leave(tab, name) {
      if (world.tabs.filter((each) => each.seed === tab.seed).length > 1) await world.settle();
      world.tabs = world.tabs.filter((each) => each !== tab);
      tab.page.enter();
      if (name === 'close') tab.close();
      else tab.hasEnded = true;
      totals.ended += Number(name === 'end');
      await pass(1000);
    }
  }

  const script = fc.array(step, { maxLength: 25, size: 'max' });
  const fates = fc.array(fate, { minLength: 5, maxLength: 20 });
  await fc.assert(fc.asyncProperty(script, fates, holds), { seed: 1, numRuns: 100 });
  expect(totals.moves).toBeGreaterThan(250);
  expect(Math.min(totals.gone, totals.ended)).toBeGreaterThan(50);
});
