import { markAt, noteAt } from '@games/session/peg-board';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { notesSection } from '../messages/sections/notes';
import { navigate } from '../primitives/grid-keys';
import { withMark } from './mark-names';
import { layoutSection } from '../messages/sections/layout';
import { useClassOf } from '../primitives/context';
import { oncePerTap } from '../primitives/double-tap';
import { lazyPanel } from '../primitives/lazy-panel';
import { useWholeGame } from './game';

/** More symbols than this do not fit across a phone, so they come a page at a time. */
const MOST_ACROSS = 10;

function NotesGrid(): ReactElement {
  const game = useWholeGame();
  const classOf = useClassOf();
  const { locked, board } = game;
  const { wording, actions } = game.store;
  const words = wording.texts(layoutSection);
  const messages = wording.texts(notesSection);

  const [spot, setSpot] = useState({ x: 1, y: 1 });
  const [page, setPage] = useState(0);
  const pages = Math.ceil(game.digits.length / MOST_ACROSS);
  const across = Math.ceil(game.digits.length / pages);
  const symbols = game.digits.slice((page % pages) * across).slice(0, across);
  const places = Array.from({ length: game.view.rules.length }, (_, hole) => hole + 1);
  const size = { width: symbols.length, height: places.length };
  const focused = { x: Math.min(spot.x, size.width), y: Math.min(spot.y, size.height) };

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>): void {
    const to = navigate(focused, event, size);
    if (!to) return;
    event.preventDefault();
    const cells = event.currentTarget.closest('[role=grid]')?.querySelectorAll('button');
    cells?.[(to.y - 1) * size.width + to.x - 1]?.focus();
  }

  return (
    <>
      <p className="games-spoken">{messages.notesHelp}</p>
      <div role="grid" dir="ltr" aria-label={messages.notesGrid}>
        {places.map((place) => (
          <div key={place} role="row">
            <span role="rowheader">{messages.placeName(place)}</span>
            {symbols.map((symbol, index) => {
              const mark = markAt(board, symbol, place);
              return (
                <span key={index} role="gridcell">
                  <button
                    type="button"
                    className={classOf('cell', 'games-note')}
                    tabIndex={focused.x === index + 1 && focused.y === place ? 0 : -1}
                    aria-label={withMark(
                      messages.noteCell(game.spell([symbol]), place),
                      mark,
                      words,
                    )}
                    aria-disabled={locked || undefined}
                    data-digit={symbol}
                    data-place={place}
                    data-note={noteAt(board, symbol, place)}
                    data-mark={mark}
                    onFocus={() => setSpot({ x: index + 1, y: place })}
                    onKeyDown={onKeyDown}
                    onClick={() => locked || actions.cycleNoteAt(symbol, place)}
                  >
                    {game.renderSymbol(symbol)}
                  </button>
                </span>
              );
            })}
          </div>
        ))}
      </div>
      {pages > 1 && (
        <button type="button" className="games-link" onClick={oncePerTap(() => setPage(page + 1))}>
          {messages.otherSymbols}
        </button>
      )}
    </>
  );
}

export default lazyPanel(NotesGrid);
