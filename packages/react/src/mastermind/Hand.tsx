import { hasNotes, type Mark } from '@games/session/peg-board';
import type { ReactElement, ReactNode } from 'react';
import { GiveUp } from '../primitives/GiveUp';
import { Icon } from '../primitives/Icon';
import { flag } from '../primitives/merge-props';
import { More, Tool } from '../primitives/tray';
import { innerOf } from './inner';
import { useScene } from '../peg-board/context';
import { DeleteButton } from '../peg-board/Entry';
import { keypadShape, Keys, MOST_COLUMNS } from '../peg-board/Keypad';
import { nameOfMark } from '../peg-board/mark-names';

const hasRoomForWord = (symbols: number): boolean =>
  keypadShape(symbols, 3).columns <= MOST_COLUMNS;

/** The room that Delete and Guess take among the keys. Beside a whole alphabet, Guess is one key with a tick. */
export const handKeys = (symbols: number): number => (hasRoomForWord(symbols) ? 3 : 2);

const PENCIL = 'm4 20 1-4L17 4l3 3L8 19zM15 6l3 3';
const PIN = 'M8 3h8M10 3v7l-3 4h10l-3-4V3M12 14v7';
const BULB = 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4';
const TICK = 'm5 12.5 4.5 4.5L19 7';
const GRID = 'M4 4h16v16H4zM12 4v16M4 12h16';

/** The whole instructions until the first guess, and then the rules in a line. */
export function RulesLine({ children }: { children: ReactNode }): ReactElement {
  const { game, words } = useScene('Instructions');
  const { rules, history } = game.view;
  const isBrief = history.length > 0 && innerOf(game).session.can.suggest;
  const hardRule = rules.repeats === 'in-guesses' ? words.hardModeRepeats : words.hardModeRule;
  return (
    <p className="games-instructions" data-part="instructions">
      <span className={isBrief ? 'games-brief' : undefined}>
        {isBrief ? game.messages.shape(rules) : game.instructions}
      </span>
      {children}
      {rules.hardMode && (isBrief || rules.repeats === 'in-guesses') && (
        <span className="games-hard-rule">{hardRule}</span>
      )}
    </p>
  );
}

export function MarksLegend(): ReactElement {
  const { game, words } = useScene('Notes');
  const sample = (mark: Mark, index: number): ReactElement => (
    <span>
      <span aria-hidden>
        {innerOf(game).wording.chip(game.digits[index % game.digits.length] ?? 0, mark)}
      </span>{' '}
      {nameOfMark(mark, words)}
    </span>
  );
  return (
    <p className="games-marks">
      <span>
        <b>{words.keysMark}</b> {sample('out', 0)} {sample('in', 1)}
      </span>{' '}
      <span>
        <b>{words.pegsMark}</b> {sample('not-here', 2)} {sample('here', 3)}
      </span>
    </p>
  );
}

function Menu(): ReactElement {
  const { game, row, classOf, words } = useScene('Tools');
  const { board, button } = innerOf(game);
  const { confirmingGiveUp } = game;
  return (
    <>
      {game.canUndo && !confirmingGiveUp && (
        <button {...game.getUndoProps()} className={classOf('button')}>
          {game.messages.undo}
        </button>
      )}
      {!confirmingGiveUp && (
        <button
          {...button(row.restoreNotes ?? row.clearNotes)}
          {...(!row.restoreNotes && !hasNotes(board) && { 'aria-disabled': true })}
          className={classOf('button')}
        >
          {row.restoreNotes ? words.restoreNotes : words.clearNotes}
        </button>
      )}
      <GiveUp game={game} classOf={classOf} />
    </>
  );
}

function Tools(): ReactElement {
  const { game, row, classOf, words } = useScene('Tools');
  const { session, button } = innerOf(game);
  return (
    <div className="games-tools" data-part="tools">
      <Tool {...game.getMarkProps()} icon={PENCIL} classOf={classOf}>
        {row.messages.notes}
      </Tool>
      {session.can.hold && (
        <Tool {...row.getHoldProps()} icon={PIN} classOf={classOf}>
          {row.messages.hold}
        </Tool>
      )}
      {game.coach && (
        <Tool {...button(game.hint.open)} icon={BULB} classOf={classOf}>
          {words.askHint}
        </Tool>
      )}
      <More game={game} classOf={classOf}>
        <Menu />
      </More>
    </div>
  );
}

/** The keys and the tools. While notes are being made, Delete opens the grid and Guess is Done. */
export function Hand(): ReactElement {
  const { game, row, classOf, words } = useScene('Keypad');
  const { session, board, button } = innerOf(game);
  const main = game.marking ? button(session.toggleMarking) : game.getSubmitProps();
  const isFull = !row.overflow && row.holes.every(({ symbol }) => symbol !== undefined);
  const label = game.marking ? words.done : game.messages.submit;
  const isTick = !hasRoomForWord(game.digits.length);
  return (
    <>
      <Keys extra={handKeys(game.digits.length)} data-full={flag(isFull)}>
        {game.marking ? (
          <button
            {...button(session.toggleNotesGrid)}
            className={classOf('button', 'games-delete games-plain')}
            aria-label={words.openGrid}
            aria-expanded={!!board.notesOpen}
          >
            <Icon path={GRID} />
          </button>
        ) : (
          <DeleteButton />
        )}
        <button
          {...main}
          className={classOf('button')}
          aria-label={isTick ? label : undefined}
          data-primary=""
        >
          {isTick ? <Icon path={TICK} /> : label}
        </button>
      </Keys>
      {!game.readOnly && <Tools />}
    </>
  );
}
