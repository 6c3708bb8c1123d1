import { BugBuster, Mastermind } from '@games/react';
import { useState, type ReactElement } from 'react';
import { themeCss, type Tokens } from './theme-css';

const COLOURS = 'accent on-accent surface text line board key wood peg grass bug'.split(' ');

/** Both games beside a picker for each token, and the CSS for what has been picked. */
export function TokenLab(): ReactElement {
  const [tokens, setTokens] = useState<Tokens>({});
  const set = (name: string, value: string): void =>
    setTokens({ ...tokens, [`--games-${name}`]: value });

  return (
    <div className="manual-pair" style={tokens}>
      <Mastermind rules={{ length: 4, maxTurns: 5 }} />
      <div className="manual-tokens">
        {COLOURS.map((name) => (
          <label key={name}>
            <input
              type="color"
              value={tokens[`--games-${name}`] ?? '#bbbbbb'}
              onChange={({ target }) => set(name, target.value)}
            />
            {name}
          </label>
        ))}
        <label>
          <input
            type="range"
            max={28}
            value={parseInt(tokens['--games-radius'] ?? '14')}
            onChange={({ target }) => set('radius', `${target.value}px`)}
          />
          radius
        </label>
        <BugBuster rules={{ height: 3 }} />
      </div>
      <div className="manual-css">
        <pre>{themeCss(tokens)}</pre>
        <button type="button" onClick={() => setTokens({})}>
          Reset
        </button>
      </div>
    </div>
  );
}
