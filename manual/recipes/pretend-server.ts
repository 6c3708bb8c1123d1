import type { Referee } from '../../examples/prize-game/referee';

const DELAY = 700;
const referees = new Map<string, Referee>();
const realFetch = fetch;

export const network = { down: false };

// Storybook is a static site, so requests for a pretend address are answered in the page.
window.fetch = async (address, request) => {
  const referee = typeof address === 'string' && referees.get(address);
  if (!referee) return realFetch(address, request);
  await new Promise((resolve) => setTimeout(resolve, DELAY));
  if (network.down) throw new TypeError('The network is down.');
  const body: unknown = typeof request?.body === 'string' ? JSON.parse(request.body) : undefined;
  return Response.json(referee('visitor', body));
};

/** Gives the address at which `referee` now answers. */
export function serve(referee: Referee): string {
  const address = `/prize/${referees.size}`;
  referees.set(address, referee);
  return address;
}
