import { useState, type CSSProperties, type ReactElement } from 'react';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { innerOf } from '../mastermind/inner';
import { withMark } from './mark-names';
import { useScene, type Scene } from './context';
import { CurrentRow } from './CurrentRow';
import { Pegs, upTo } from './Pegs';
import { PlayedRow } from './PlayedRow';
import { useRowsInSight } from './use-rows-in-sight';

type Own = {
  /** Puts the game's input in the row being entered. Then give `<MastermindEntry>` `field={false}`. */
  field?: boolean;
};

function Vault(): ReactElement {
  const { game, words, overlay } = useScene('Board');
  const { view, messages, display } = game;
  // While it is shut, a hint writes on it what is known of each place.
  const drawn = view.secret ? undefined : overlay?.move?.code;
  return (
    <div className="games-vault" data-open={flag(view.secret)} aria-hidden>
      <Pegs code={view.secret ?? drawn?.map((peg) => peg?.symbol)} drawn={drawn} lids />
      {display === 'colors' ? (
        <span className="games-pin-legend">
          <span className="games-pin" data-clue="exact" />
          <span>{messages.exactLegend}</span>
          <span className="games-pin" data-clue="misplaced" />
          <span>{words.wrongPlace}</span>
        </span>
      ) : (
        <span className="games-columns">
          <span>{messages.digitsColumn}</span>
          <span>{messages.locationsColumn}</span>
        </span>
      )}
    </div>
  );
}

function describeLastNote({ game, row, words }: Scene): string {
  const { noted } = innerOf(game).board;
  if (!noted) return '';
  const { symbol, place } = noted;
  const name = place ? words.symbolAt(game.spell([symbol]), place) : game.spell([symbol]);
  const mark = row.markAt(symbol, place);
  return mark ? withMark(name, mark, words) : words.marked(name, words.noMark);
}

function Board({ field, ...props }: PropsOf<'div'> & Own): ReactElement {
  const scene = useScene('Board');
  const { game, classOf, overlay, words } = scene;
  const { rules, history, status } = game.view;
  const playing = status === 'playing';
  const used = history.length + Number(playing);
  const total = playing ? rules.maxTurns : used;
  const brokenTurn = (game.error as { turn?: number } | undefined)?.turn;
  const lit = brokenTurn ? [brokenTurn] : overlay?.lit;
  const wanted = lit?.[0] ?? overlay?.review?.chosen;
  const { ref, first, last, pager } = useRowsInSight(total, used, wanted);
  /** While notes are being made, the one peg that Tab stops at. */
  const [peg, setPeg] = useState({ x: 1, y: 1 });
  const stop = { x: peg.x, y: Math.max(first, Math.min(peg.y, last, history.length)) };
  const sizes = {
    '--_length': rules.length,
    '--_all': total,
    '--_rows': Math.max(1, last - first + 1 + Number(!!pager)),
  };

  return (
    <div
      {...mergeProps<'div'>(
        { className: 'games-board', 'data-part': 'board', style: sizes as CSSProperties },
        props,
      )}
    >
      <Vault />
      <div className="games-rows" ref={ref}>
        {pager && (
          <button type="button" className="games-pager" onClick={pager.turn}>
            {first > 1 ? words.earlierRows(pager.first, pager.last) : words.latestRows}
          </button>
        )}
        <ol aria-label={game.messages.board}>
          {history.map((turn, index) => (
            <PlayedRow
              key={index}
              turn={turn}
              number={index + 1}
              isLit={lit?.includes(index + 1)}
              isInSight={index + 1 >= first && index < last}
              pegStop={stop}
              onPegFocus={setPeg}
            />
          ))}
        </ol>
        {playing && <CurrentRow withField={field} isInSight={used <= last} />}
        {upTo(Math.max(0, last - used)).map((index) => (
          <div
            key={index}
            className={classOf('row')}
            data-turn={used + index + 1}
            data-state="empty"
            aria-hidden
          >
            <span className="games-turn">{used + index + 1}</span>
            <Pegs />
          </div>
        ))}
      </div>
      <span className="games-spoken" aria-live="polite">
        {describeLastNote(scene)}
      </span>
    </div>
  );
}

/** The hidden password, and a row for every turn. */
export const MastermindBoard = /* @__PURE__ */ definePart<'div', Own>('MastermindBoard', Board);
