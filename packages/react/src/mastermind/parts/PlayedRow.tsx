import type { Turn } from '@games/core/mastermind';
import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { flag } from '../../shared/merge-props';
import { focusEntry } from '../focus';
import { innerOf } from '../inner';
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
  if (review) {
    const isChosen = review.chosen === number;
    const choose = (): void => review.choose(number);
    return {
      'aria-label': review.rows[number - 1]?.label,
      'aria-pressed': isChosen,
      tabIndex: isChosen ? 0 : -1,
      onClick: choose,
    };
  }
  if (status !== 'playing' || game.readOnly) return undefined;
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

export function PlayedRow({ turn, number }: { turn: Turn; number: number }): ReactElement {
  const scene = useScene('Board');
  const { game, classOf, overlay } = scene;
  const graded = overlay?.review?.rows[number - 1];
  const brokenTurn = (game.error as { turn?: number } | undefined)?.turn;
  const action = actionOf(scene, number, turn);
  return (
    <li
      className={classOf('row')}
      data-turn={number}
      data-state="played"
      data-lit={flag(brokenTurn ? brokenTurn === number : overlay?.lit?.includes(number))}
      data-chosen={flag(overlay?.review?.chosen === number)}
      data-grade={graded?.grade}
    >
      <span className="games-turn" aria-hidden>
        {number}
      </span>
      <Pegs code={turn.guess} />
      <Clue feedback={turn} />
      {graded && (
        <b className="games-grade" aria-hidden>
          {graded.skill}
        </b>
      )}
      <span className="games-spoken">{`${game.messages.row(number, game.spell(turn.guess))} ${game.describeClue(turn)}`}</span>
      {action && (
        <button {...action} type="button" className="games-row-button" onKeyDown={moveFocus} />
      )}
    </li>
  );
}
