import { createClassroomApi } from '../../examples/classroom/api';
import { createApi } from '../../examples/prize-game/api';
import { createClient, type Client } from '../../examples/prize-game/client';
import { createMemoryStore } from '../../examples/prize-game/memory-store';

const DELAY = 700;
const VISITOR = { id: 'visitor', name: 'You', isTeacher: true };
const servers = new Map<string, ReturnType<typeof createApi>>();
const realFetch = fetch;

export const network = { down: false };

// Storybook is a static site, so requests for a pretend address are answered in the page.
window.fetch = async (url, request) => {
  const [, address = '', path = ''] =
    (typeof url === 'string' && /^(\/pretend-\d+)(.*)/.exec(url)) || [];
  const api = servers.get(address);
  if (!api) return realFetch(url, request);
  await new Promise((resolve) => setTimeout(resolve, DELAY));
  if (network.down) throw new TypeError('The network is down.');
  return api.request(path, request);
};

/** The recipe's own API, with nothing stored yet. */
export function startServer(): { address: string; client: Client } {
  const address = `/pretend-${servers.size}`;
  const store = createMemoryStore();
  servers.set(
    address,
    createApi(store, () => VISITOR).route('/classroom', createClassroomApi(store)),
  );
  return { address, client: createClient(address, VISITOR.id) };
}
