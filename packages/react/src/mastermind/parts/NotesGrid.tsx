import { useState, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import * as english from '../../locales/english';
import { compile } from '../../shared/catalogue';
import { navigate } from '../../shared/grid-keys';
import { withDefaults } from '../../shared/messages';
import { innerOf } from '../inner';
import type { Scene } from './context';
import type { NotesMessages } from './messages';

/** More symbols than this do not fit across a phone, so they run down the grid. */
const MOST_ACROSS = 10;

export default function NotesGrid({ game, row, classOf }: Scene): ReactElement {
  const messages = withDefaults(compile<NotesMessages>(english.notes, 'en'), game.messages);
  const [focused, setFocused] = useState({ x: 1, y: 1 });
  const places = row.holes.map(({ place }) => place);
  const byColumn = game.digits.length > MOST_ACROSS;
  const lines = byColumn
    ? game.digits.map((symbol) => places.map((place) => ({ symbol, place })))
    : places.map((place) => game.digits.map((symbol) => ({ symbol, place })));
  const size = { width: lines[0]?.length ?? 0, height: lines.length };

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>): void {
    const to = navigate(focused, event, size);
    if (!to) return;
    event.preventDefault();
    const cells = event.currentTarget.closest('[role=grid]')?.querySelectorAll('button');
    cells?.[(to.y - 1) * size.width + to.x - 1]?.focus();
  }

  return (
    <>
      <p className="games-notice">{byColumn ? messages.notesHelpByColumn : messages.notesHelp}</p>
      <div
        role="grid"
        dir="ltr"
        aria-label={messages.notesGrid}
        style={{ '--_across': size.width } as CSSProperties}
      >
        {lines.map((line, down) => (
          <div key={down} role="row">
            {!byColumn && <b role="rowheader">{down + 1}</b>}
            {line.map(({ symbol, place }, across) => {
              const note = row.noteAt(symbol, place);
              return (
                <span key={across} role="gridcell">
                  <button
                    type="button"
                    className={classOf('cell', 'games-note')}
                    tabIndex={focused.x === across + 1 && focused.y === down + 1 ? 0 : -1}
                    aria-label={game.messages.key(
                      messages.noteCell(game.spell([symbol]), place),
                      note,
                    )}
                    aria-disabled={innerOf(game).locked || undefined}
                    data-digit={symbol}
                    data-place={place}
                    data-note={note}
                    onFocus={() => setFocused({ x: across + 1, y: down + 1 })}
                    onKeyDown={onKeyDown}
                    onClick={() => innerOf(game).locked || row.cycleNoteAt(symbol, place)}
                  >
                    {game.renderSymbol(symbol)}
                  </button>
                </span>
              );
            })}
          </div>
        ))}
      </div>
    </>
  );
}
