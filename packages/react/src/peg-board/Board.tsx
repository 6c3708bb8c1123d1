import { markAt } from '@games/session/peg-board';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { layoutSection } from '../messages/sections/layout';
import { useClassOf } from '../primitives/context';
import { oncePerTap } from '../primitives/double-tap';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { CurrentRow } from './CurrentRow';
import { useMastermindState, type MastermindGame } from './game';
import { withMark } from './mark-names';
import { Pegs, upTo } from './Pegs';
import { PlayedRow, type PlayedRows } from './PlayedRow';
import { useRowsInSight } from './use-rows-in-sight';

type Own = {
  /**
   * Puts the game's input in the row being entered. Then give `<MastermindEntry>` `field={false}`.
   * @default false
   */
  field?: boolean;
  /**
   * With `played`, the turns to come have no empty rows, and the board grows as they are played.
   * @default 'all'
   */
  rows?: 'all' | 'played';
};

function Vault({ view, display, overlay, store }: PlayedRows): ReactElement {
  const { messages, texts, spell } = store.wording;
  const { secret, endReason } = view;
  // While it is shut, a hint writes on it what is known of each place.
  const drawn = secret ? undefined : overlay?.move?.code;
  // A host's own ending does not say what the password was.
  const spoken = secret && endReason ? { role: 'img', 'aria-label': spell(secret) } : undefined;
  return (
    <div className="games-vault" data-open={flag(secret)} {...(spoken ?? { 'aria-hidden': true })}>
      <Pegs code={secret ?? drawn?.map((peg) => peg?.symbol)} drawn={drawn} lids />
      {display === 'colors' ? (
        <span className="games-pin-legend">
          <span className="games-pin" data-clue="exact" />
          <span>{messages.exactLegend}</span>
          <span className="games-pin" data-clue="misplaced" />
          <span>{texts(layoutSection).wrongPlace}</span>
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

function describeLastNote({ board, spell, store }: MastermindGame): string {
  if (!board.noted) return '';
  const words = store.wording.texts(layoutSection);
  const { symbol, place } = board.noted;
  const name = place ? words.symbolAt(spell([symbol]), place) : spell([symbol]);
  const mark = markAt(board, symbol, place);
  return mark ? withMark(name, mark, words) : words.marked(name, words.noMark);
}

function Board({ field, rows = 'all', ...props }: PropsOf<'div'> & Own): ReactElement {
  const classOf = useClassOf();
  const { brokenTurn, lastNote, ...played } = useMastermindState((game) => {
    const { store, view, display, marking, locked, readOnly } = game;
    const { notes, placeNotes, overlay } = game.board;
    return {
      ...{ store, view, display, marking, locked, readOnly, notes, placeNotes, overlay },
      brokenTurn: (game.error as { turn?: number } | undefined)?.turn,
      lastNote: describeLastNote(game),
    };
  });
  const { view, overlay, store } = played;
  const { rules, history } = view;
  const words = store.wording.texts(layoutSection);
  const playing = view.status === 'playing';
  const used = history.length + Number(playing);
  const total = playing && rows === 'all' ? rules.maxTurns : used;
  const lit = brokenTurn ? [brokenTurn] : overlay?.lit;
  const { ref, first, last, pager } = useRowsInSight(
    total,
    used,
    lit?.[0] ?? overlay?.review?.chosen,
  );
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
      <Vault {...played} />
      <div className="games-rows" ref={ref}>
        {pager && (
          <button type="button" className="games-pager" onClick={oncePerTap(pager.turn)}>
            {first > 1 ? words.earlierRows(pager.first, pager.last) : words.latestRows}
          </button>
        )}
        <ol aria-label={store.wording.messages.board}>
          {history.map((turn, index) => (
            <PlayedRow
              key={index}
              rows={played}
              turn={turn}
              number={index + 1}
              isLit={lit?.includes(index + 1)}
              isInSight={index + 1 >= first && index < last}
              pegStop={stop}
              onPegFocus={setPeg}
            />
          ))}
        </ol>
        {playing && <CurrentRow turn={used} withField={field} isInSight={used <= last} />}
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
        {lastNote}
      </span>
    </div>
  );
}

/** The hidden password, and a row for every turn. */
export const MastermindBoard = /* @__PURE__ */ definePart<'div', Own>('MastermindBoard', Board);
