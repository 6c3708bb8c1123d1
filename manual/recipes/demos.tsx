import { useEffect, useState, type ReactElement } from 'react';
import { EscapeRoom } from '../../examples/escape-room/EscapeRoom';
import { PrizeBugBuster, PrizeMastermind } from '../../examples/prize-game/PrizeGames';
import { bugBusterReferee, mastermindReferee } from '../../examples/prize-game/referee';
import tailwindSheet from '../../examples/tailwind/globals.css?inline';
import { ThemedGames } from '../../examples/tailwind/ThemedGames';
import { network, serve } from './pretend-server';

export function EscapeRoomDemo({ seconds }: { seconds: number }): ReactElement {
  const [events, setEvents] = useState<string[]>([]);
  const track = (event: string, details = {}): void =>
    setEvents((before) => [...before, `${event} ${JSON.stringify(details)}`]);
  return (
    <div>
      <EscapeRoom word="SALT" seconds={seconds} track={track} />
      <p>The word is SALT. Events sent to analytics:</p>
      <pre role="log">{events.join('\n') || 'None yet'}</pre>
    </div>
  );
}

/** It needs a page to itself, since Tailwind's reset would restyle the manual. */
export function TailwindDemo(): ReactElement {
  const [dark, setDark] = useState(false);
  useEffect(() => {
    document.documentElement.classList.toggle('dark', dark);
    return () => document.documentElement.classList.remove('dark');
  }, [dark]);
  return (
    <>
      <style>{tailwindSheet}</style>
      <label
        className="manual-switch"
        style={{ background: 'var(--background)', color: 'var(--card-foreground)' }}
      >
        <input type="checkbox" checked={dark} onChange={() => setDark(!dark)} />
        Add .dark to the page
      </label>
      <ThemedGames />
    </>
  );
}

const newGames = (): [string, string] => [serve(mastermindReferee()), serve(bugBusterReferee())];

export function PrizeDemo(): ReactElement {
  const [[vault, garden], setAddresses] = useState(newGames);
  const [down, setDown] = useState(false);
  useEffect(() => {
    network.down = down;
  }, [down]);
  return (
    <>
      <div className="manual-switch">
        <button type="button" onClick={() => setAddresses(newGames())}>
          Load new games
        </button>
        <label className="manual-switch">
          <input type="checkbox" checked={down} onChange={() => setDown(!down)} />
          The network is down
        </label>
      </div>
      <div key={vault} className="manual-pair">
        <PrizeMastermind url={vault} />
        <PrizeBugBuster url={garden} />
      </div>
    </>
  );
}
