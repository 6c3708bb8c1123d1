import { useEffect, useState, type ReactElement } from 'react';
import { Classroom } from '../../examples/classroom/Classroom';
import { Teacher } from '../../examples/classroom/Teacher';
import { EscapeRoom } from '../../examples/escape-room/EscapeRoom';
import { PrizeGame } from '../../examples/prize-game/PrizeGame';
import tailwindSheet from '../../examples/tailwind/globals.css?inline';
import { ThemedGames } from '../../examples/tailwind/ThemedGames';
import { network, startServer } from './pretend-server';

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
        style={{ background: 'var(--background)', color: 'var(--foreground)' }}
      >
        <input type="checkbox" checked={dark} onChange={() => setDark(!dark)} />
        Add .dark to the page
      </label>
      <ThemedGames />
    </>
  );
}

const GAMES = ['mastermind', 'lock', 'bug-buster', 'safari'] as const;

export function PrizeDemo(): ReactElement {
  const [{ address, client }, setServer] = useState(startServer);
  const [down, setDown] = useState(false);
  useEffect(() => {
    network.down = down;
    return () => {
      network.down = false;
    };
  }, [down]);
  return (
    <>
      <div className="manual-switch">
        <button type="button" onClick={() => setServer(startServer())}>
          Load new games
        </button>
        <label className="manual-switch">
          <input type="checkbox" checked={down} onChange={() => setDown(!down)} />
          The network is down
        </label>
      </div>
      <div key={address} className="manual-pair">
        {GAMES.map((game) => (
          <PrizeGame key={game} game={game} client={client} />
        ))}
      </div>
    </>
  );
}

export function ClassroomDemo(): ReactElement {
  const [{ client }] = useState(startServer);
  const [device, setDevice] = useState(1);
  return (
    <div style={{ width: '100%' }}>
      <div className="manual-switch">
        <button type="button" onClick={() => setDevice(device + 1)}>
          Move to another device
        </button>
        Device {device}
      </div>
      <Classroom key={device} client={client} />
      <h2>What the teacher sees</h2>
      <Teacher client={client} />
    </div>
  );
}
