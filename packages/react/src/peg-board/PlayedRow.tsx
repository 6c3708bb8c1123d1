import type { Turn } from '@games/core/mastermind';
import type { HintMove } from '@games/core/solver';
import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { navigate } from '../primitives/grid-keys';
import { flag } from '../primitives/merge-props';
import { focusEntry } from './focus';
import { innerOf } from '../mastermind/inner';
import { withMark } from './mark-names';
import { useScene, type Scene } from './context';
import { Clue, Pegs } from './Pegs';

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
function actionOf(
  { game, row, overlay }: Scene,
  number: number,
  { guess }: Turn,
): ComponentProps<'button'> | undefined {
  const { status, history } = game.view;
  const review = overlay?.review;
  if (review?.rows[number - 1]) {
    const isChosen = review.chosen === number;
    const choose = (): void => review.choose(number);
    return {
      'aria-label': review.rows[number - 1]?.label,
      'aria-pressed': isChosen,
      tabIndex: isChosen ? 0 : -1,
      onClick: choose,
    };
  }
  if (status !== 'playing' || game.readOnly || game.marking) return undefined;
  return {
    ...innerOf(game).button((event) => {
      row.fill(guess);
      if (event.detail === 0) focusEntry(event);
    }),
    'aria-label': row.messages.copyRow(number),
    title: row.messages.copyRow(number),
    tabIndex: number === history.length ? 0 : -1,
  };
}

/** Which of its row's counts a clash goes against. Misplaced symbols are the difference of the two. */
function brokenCounts({ step: { reason } }: HintMove): string {
  const kind = reason.pattern === 'suppose' ? (reason.clash?.kind ?? '') : '';
  if (kind.endsWith('misplaced')) return 'digits locations';
  return kind.endsWith('placed') ? 'locations' : 'digits';
}

type Spot = { x: number; y: number };

type Props = {
  turn: Turn;
  number: number;
  isLit?: boolean;
  /** A row that does not fit is still there to be heard. */
  isInSight: boolean;
  pegStop: Spot;
  onPegFocus: (spot: Spot) => void;
};

/** While notes are being made, a press on a peg marks it. The pegs are one tab stop. */
function PegButtons({ turn, number, pegStop, onPegFocus }: Props): ReactElement {
  const { game, row, words } = useScene('Board');
  const { wording, button } = innerOf(game);
  const size = { width: turn.guess.length, height: game.view.history.length };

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
        const name = words.pegAt(number, place, game.spell([symbol]));
        return (
          <button
            key={place}
            {...button(() => row.cycleNoteAt(symbol, place))}
            className="games-row-button"
            aria-label={withMark(name, row.markAt(symbol, place), words)}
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
  const { turn, number, isLit, isInSight } = props;
  const scene = useScene('Board');
  const { game, classOf, overlay } = scene;
  const graded = overlay?.review?.rows[number - 1];
  const move = overlay?.move;
  const action = isInSight && actionOf(scene, number, turn);
  const isMarking = isInSight && game.marking && game.view.status === 'playing';
  return (
    <li
      className={classOf('row', isInSight ? undefined : 'games-spoken')}
      data-turn={number}
      data-state="played"
      data-lit={flag(isLit)}
      data-broken={move?.brokenTurn === number ? brokenCounts(move) : undefined}
      data-chosen={flag(overlay?.review?.chosen === number)}
      data-grade={graded?.grade}
    >
      <span className={graded ? 'games-grade' : 'games-turn'} aria-hidden>
        {graded?.skill ?? number}
      </span>
      <Pegs
        code={turn.guess}
        isRight={turn.exact === turn.guess.length}
        drawn={move && (move.pegs[number - 1] ?? [])}
      />
      <Clue feedback={turn} />
      {isMarking && <PegButtons {...props} />}
      <span className="games-spoken">{`${game.messages.row(number, game.spell(turn.guess))} ${game.describeClue(turn)}`}</span>
      {action && (
        <button {...action} type="button" className="games-row-button" onKeyDown={moveFocus} />
      )}
    </li>
  );
}
