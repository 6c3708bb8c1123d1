import type { Code, Feedback } from '@games/core/mastermind';
import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../../shared/merge-props';
import { useGame } from './context';
import { useRowInSight } from './use-row-in-sight';

const upTo = (length: number): number[] => [...Array(length).keys()];

function Pegs({ code = [], lids }: { code?: Code; lids?: boolean }): ReactElement {
  const { view, digits, notes, renderSymbol } = useGame('Board');
  return (
    <span className="games-pegs" aria-hidden>
      {upTo(view.rules.length).map((place) => {
        const digit = code[place] ?? -1;
        return (
          <span key={place} className="games-hole" style={{ '--_i': place } as CSSProperties}>
            {digits.includes(digit) && (
              <span
                className="games-peg"
                data-digit={digit}
                data-note={lids ? undefined : notes[digit]}
              >
                {renderSymbol(digit)}
              </span>
            )}
            {lids && <span className="games-lid" />}
          </span>
        );
      })}
    </span>
  );
}

function Clue({ feedback }: { feedback?: Feedback }): ReactElement {
  const { view, display } = useGame('Board');
  const { exact = 0, misplaced = 0 } = feedback ?? {};
  return (
    <span className="games-clue" aria-hidden>
      {display === 'colors' ? (
        upTo(view.rules.length).map((index) => (
          <span
            key={index}
            className="games-pin"
            data-clue={
              index < exact ? 'exact' : index < exact + misplaced ? 'misplaced' : undefined
            }
          />
        ))
      ) : (
        <>
          <span className="games-count" data-clue="digits">
            {feedback && exact + misplaced}
          </span>
          <span className="games-count" data-clue="locations">
            {feedback && exact}
          </span>
        </>
      )}
    </span>
  );
}

/** The hidden password, a row for every turn, and the legend. */
export function MastermindBoard(): ReactElement {
  const { view, messages, display, draftDigits, spell, describeClue } = useGame('Board');
  const { rules, history, status } = view;
  const currentRow = useRowInSight(history.length, draftDigits.length > 0);
  const colors = display === 'colors';
  const columns = colors
    ? [messages.cluesColumn]
    : [messages.digitsColumn, messages.locationsColumn];
  const size = { '--_length': rules.length, '--_turns': rules.maxTurns } as CSSProperties;
  return (
    <div className="games-board" data-part="board" style={size}>
      <div className="games-vault" data-open={flag(view.secret)} aria-hidden>
        <Pegs code={view.secret} lids />
        <span className="games-clue">
          {columns.map((label) => (
            <span key={label} className="games-column">
              {label}
            </span>
          ))}
        </span>
      </div>
      <ol className="games-rows" aria-label={messages.board}>
        {upTo(rules.maxTurns).map((index) => {
          const turn = history[index];
          const current = status === 'playing' && index === history.length;
          return (
            <li
              key={index}
              ref={current ? currentRow : undefined}
              className="games-row"
              data-turn={index + 1}
              data-state={turn ? 'played' : current ? 'current' : 'empty'}
              aria-hidden={!turn || undefined}
            >
              <span className="games-turn" aria-hidden>
                {index + 1}
              </span>
              <Pegs code={current ? draftDigits : turn?.guess} />
              <Clue feedback={turn} />
              {turn && (
                <span className="games-spoken">
                  {`${messages.row(index + 1, spell(turn.guess))} ${describeClue(turn)}`}
                </span>
              )}
            </li>
          );
        })}
      </ol>
      <p className="games-legend">
        {colors ? (
          <>
            <span className="games-pin" data-clue="exact" /> {messages.exactLegend}{' '}
            <span className="games-pin" data-clue="misplaced" /> {messages.misplacedLegend}
          </>
        ) : (
          messages.countsLegend
        )}
      </p>
    </div>
  );
}
