import type { CSSProperties, ReactElement } from 'react';
import { flag, mergeProps, type PropsOf } from '../../shared/merge-props';
import { definePart } from '../../shared/part';
import { useScene } from './context';
import { CurrentRow } from './CurrentRow';
import { Clue, Pegs, upTo } from './Pegs';
import { PlayedRow } from './PlayedRow';
import { useRowInSight } from './use-row-in-sight';

type Own = {
  /** Puts the game's input in the row being entered. Then give `<MastermindEntry>` `field={false}`. */
  field?: boolean;
};

function Vault(): ReactElement {
  const { view, messages, display } = useScene('Board').game;
  const columns =
    display === 'colors'
      ? [messages.cluesColumn]
      : [messages.digitsColumn, messages.locationsColumn];
  return (
    <div className="games-vault" data-open={flag(view.secret)} aria-hidden>
      <Pegs code={view.secret} lids />
      <span className="games-columns">
        {columns.map((label) => (
          <span key={label}>{label}</span>
        ))}
      </span>
    </div>
  );
}

function Legend(): ReactElement {
  const { messages, display } = useScene('Board').game;
  if (display !== 'colors') return <p className="games-legend">{messages.countsLegend}</p>;
  return (
    <p className="games-legend">
      <span>
        <span className="games-pin" data-clue="exact" /> {messages.exactLegend}
      </span>{' '}
      <span>
        <span className="games-pin" data-clue="misplaced" /> {messages.misplacedLegend}
      </span>
    </p>
  );
}

function Board({ field, ...props }: PropsOf<'div'> & Own): ReactElement {
  const { game, classOf, overlay } = useScene('Board');
  const { rules, history, status, turnsLeft } = game.view;
  const playing = status === 'playing';
  const used = history.length + (playing ? 1 : 0);
  const rows = useRowInSight(used, overlay?.review ? undefined : overlay?.lit?.[0]);
  const size = { '--_length': rules.length, '--_turns': rules.maxTurns } as CSSProperties;
  // With no button inside, the keyboard needs the scroller itself.
  const reachable = !playing &&
    !overlay?.review && { tabIndex: 0, role: 'group', 'aria-label': game.messages.board };
  return (
    <div
      {...mergeProps<'div'>({ className: 'games-board', 'data-part': 'board', style: size }, props)}
    >
      <Vault />
      <div className="games-rows" ref={rows} {...reachable}>
        <ol aria-label={game.messages.board}>
          {history.map((turn, index) => (
            <PlayedRow key={index} turn={turn} number={index + 1} />
          ))}
        </ol>
        {playing && <CurrentRow withField={field} />}
        {upTo(Math.max(0, turnsLeft - (playing ? 1 : 0))).map((index) => (
          <div
            key={index}
            className={classOf('row')}
            data-turn={used + index + 1}
            data-state="empty"
            aria-hidden
          >
            <span className="games-turn">{used + index + 1}</span>
            <Pegs />
            <Clue />
          </div>
        ))}
      </div>
      <Legend />
    </div>
  );
}

/** The hidden password, a row for every turn, and the legend. */
export const MastermindBoard = /* @__PURE__ */ definePart<'div', Own>('MastermindBoard', Board);
