import type { ReactElement } from 'react';

type Props<Value extends string> = {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
};

export const GAME_NAMES = { mastermind: 'Mastermind', 'bug-buster': 'Bug Buster' };

export type GameId = keyof typeof GAME_NAMES;

/** A row of buttons, one of them pressed. */
export function Segments<Value extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Value>): ReactElement {
  return (
    <div className="row" role="group" aria-label={label}>
      {(Object.entries(options) as [Value, string][]).map(([option, name]) => (
        <button
          key={option}
          type="button"
          className="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
