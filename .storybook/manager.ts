import { addons } from 'storybook/manager-api';
import { theme } from '../manual/support/theme';

addons.setConfig({ theme });

// Storybook pushes an address with an anchor twice, and Back would then need two presses.
const push = history.pushState.bind(history);
history.pushState = (state: unknown, unused, url) => {
  const isHere = new URL(url ?? '', location.href).href === location.href;
  if (isHere) history.replaceState(state, unused, url);
  else push(state, unused, url);
};
