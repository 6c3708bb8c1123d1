import type { Turn } from '@games/core/mastermind';
import type { HintMove } from '@games/core/solver';
import { markAt } from '@games/session/peg-board';
import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { rowSection } from '../messages/sections/row';
import { layoutSection } from '../messages/sections/layout';
import { useClassOf } from '../primitives/context';
import { navigate } from '../primitives/grid-keys';
import { flag } from '../primitives/merge-props';
import { focusEntry, rowButton } from './focus';
import type { MastermindGame } from './game';
import { withMark } from './mark-names';
import { Clue, Pegs } from './Pegs';

/** What the played rows draw. None of it changes as a row is typed. */
export type PlayedRows = Pick<
  MastermindGame,
  'store' | 'view' | 'display' | 'marking' | 'locked' | 'readOnly'
> &
  Pick<MastermindGame['board'], 'notes' | 'placeNotes' | 'overlay'>;

type Spot = { x: number; y: number };

type Props = {
  rows: PlayedRows;
  turn: Turn;
  number: number;
  isLit?: boolean;
  /** A row that does not fit is still there to be heard. */
  isInSight: boolean;
  pegStop: Spot;
  onPegFocus: (spot: Spot) => void;
};

/** The rows are one tab stop, and the arrows move between them. */
function moveFocus(event: KeyboardEvent<HTMLButtonElement>): void {
  const item = event.currentTarget.parentElement;
  const next = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[
    event.key
  ];
  if (next === undefined) return;
  event.preventDefault();
  next?.querySelector('button')?.focus();
}

/** A press on a row copies it during play, and opens its review afterwards. */
function actionOf({ rows, number, turn }: Props): ComponentProps<'button'> | undefined {
  const { view, store, overlay } = rows;
  const review = overlay?.review;
  if (review?.rows[number - 1]) {
    const isChosen = review.chosen === number;
    return {
      'aria-label': review.rows[number - 1]?.label,
      'aria-pressed': isChosen,
      tabIndex: isChosen ? 0 : -1,
      onClick: () => review.choose(number),
    };
  }
  if (view.status !== 'playing' || rows.readOnly || rows.marking) return undefined;
  const name = store.wording.texts(rowSection).copyRow(number);
  return {
    ...rowButton(rows, (event) => {
      store.actions.fill(turn.guess);
      if (event.detail === 0) focusEntry(event);
    }),
    'aria-label': name,
    title: name,
    tabIndex: number === view.history.length ? 0 : -1,
  };
}

/** Which of its row's counts a clash goes against. Misplaced symbols are the difference of the two. */
function brokenCounts({ step: { reason } }: HintMove): string {
  const kind = reason.pattern === 'suppose' ? (reason.clash?.kind ?? '') : '';
  if (kind.endsWith('misplaced')) return 'digits locations';
  return kind.endsWith('placed') ? 'locations' : 'digits';
}

/** While notes are being made, a press on a peg marks it. The pegs are one tab stop. */
function PegButtons({ rows, turn, number, pegStop, onPegFocus }: Props): ReactElement {
  const { actions, wording } = rows.store;
  const words = wording.texts(layoutSection);
  const size = { width: turn.guess.length, height: rows.view.history.length };

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>): void {
    const to = navigate(pegStop, event, size);
    if (!to) return;
    event.preventDefault();
    const line = event.currentTarget.closest('ol')?.children[to.y - 1];
    line?.querySelectorAll('button')[to.x - 1]?.focus();
  }

  return (
    <span className="games-pegs games-peg-buttons" dir={wording.dir}>
      {turn.guess.map((symbol, hole) => {
        const place = hole + 1;
        const name = words.pegAt(number, place, wording.spell([symbol]));
        return (
          <button
            key={place}
            {...rowButton(rows, () => actions.cycleNoteAt(symbol, place))}
            className="games-row-button"
            aria-label={withMark(name, markAt(rows, symbol, place), words)}
            tabIndex={pegStop.x === place && pegStop.y === number ? 0 : -1}
            onFocus={() => onPegFocus({ x: place, y: number })}
            onKeyDown={onKeyDown}
          />
        );
      })}
    </span>
  );
}

export function PlayedRow(props: Props): ReactElement {
  const { rows, turn, number, isLit, isInSight } = props;
  const { messages, spell, clue } = rows.store.wording;
  const { move, review } = rows.overlay ?? {};
  const graded = review?.rows[number - 1];
  const action = isInSight && actionOf(props);
  const playing = rows.view.status === 'playing';
  const isRight = turn.exact === turn.guess.length;
  const allHere = isRight ? turn.guess.map(() => ({ mark: 'here' as const })) : undefined;
  return (
    <li
      className={useClassOf()('row', isInSight ? undefined : 'games-spoken')}
      data-turn={number}
      data-state="played"
      data-lit={flag(isLit)}
      data-broken={move?.brokenTurn === number ? brokenCounts(move) : undefined}
      data-chosen={flag(review?.chosen === number)}
      data-grade={graded?.grade}
    >
      <span className={graded ? 'games-grade' : 'games-turn'} aria-hidden>
        {number}
      </span>
      {/* Once the game is over, the player's marks are put away. */}
      <Pegs
        code={turn.guess}
        notes={rows}
        isMarked={playing}
        drawn={move ? (move.pegs[number - 1] ?? []) : allHere}
      />
      <Clue feedback={turn} asPins={rows.display === 'colors'} />
      {isInSight && playing && rows.marking && <PegButtons {...props} />}
      <span className="games-spoken">{`${messages.row(number, spell(turn.guess))} ${clue(turn)}`}</span>
      {action && (
        <button {...action} type="button" className="games-row-button" onKeyDown={moveFocus} />
      )}
    </li>
  );
}
