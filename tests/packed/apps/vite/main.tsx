import { BugBuster, Mastermind } from '@games/react';
import '@games/react/styles.css';
import bootstrap from 'bootstrap/dist/css/bootstrap-reboot.css?inline';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Parts } from './parts';
import tailwind from './tailwind.css?inline';

const { reset, dir, parts, ...layout } = Object.fromEntries(new URLSearchParams(location.search));

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    {reset && <style>{{ bootstrap, tailwind }[reset]}</style>}
    <form dir={dir} style={layout}>
      <Mastermind secret={[8, 9, 7, 3, 4]} storageKey="host" coach />
      <BugBuster seed="1" />
    </form>
    {parts && <Parts />}
  </StrictMode>,
);
