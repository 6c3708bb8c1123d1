import { dealKey } from '../src/progress/keys';

/** Stores a game for the next page to open, under its seed's key by default. `origin` begins with its rules and its seed. */
export async function storeGame(page, game, origin, save, key) {
  const [rules, seed] = origin;
  const envelope = { version: 1, origin: JSON.stringify(origin), round: 0, save };
  // A page with no game, which could write over it.
  await page.goto('/robots.txt');
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [key ?? dealKey(`games:play:${game}:seeded`, { rules, seed }), JSON.stringify(envelope)],
  );
}
