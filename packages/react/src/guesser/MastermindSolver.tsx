import { createGame, presets, type PresetName, type Rules } from '@games/core/mastermind';
import { forwardRef, type ReactElement, type Ref } from 'react';
import { english as coachEnglish } from '../coach/messages';
import { flag, mergeProps } from '../dom/merge-props';
import { useRootProps } from '../dom/use-root-props';
import { Frame, type FrameProps } from '../frame/Frame';
import { english as playEnglish, type MastermindMessages } from '../mastermind/messages';
import { resolveRules } from '../session/options';
import { withDefaults } from '../text/common';
import { english } from './messages';
import { RowEditor } from './RowEditor';
import { useGuesser, type AllMessages, type Guesser } from './use-guesser';

export type MastermindSolverProps = Omit<FrameProps, 'children' | 'ending'> & {
  /** A preset's name, or changes to the default rules. Changing it starts over. */
  rules?: PresetName | Partial<Rules>;
  /** Keeps the rows in `localStorage` under this key. */
  storageKey?: string;
  /** Replaces any of the strings, spoken ones too. */
  messages?: Partial<MastermindMessages>;
};

function Rows({ guesser, messages }: { guesser: Guesser; messages: AllMessages }): ReactElement {
  const { rows, faulty, draft, wording } = guesser;
  return (
    <ol className="games-answers" aria-label={messages.board}>
      {rows.map((row, index) => (
        <li
          key={index}
          data-turn={index + 1}
          data-state={index === draft.index ? 'current' : 'played'}
          data-conflict={flag(faulty.includes(index + 1))}
        >
          <div>
            <b>{messages.row(index + 1, wording.spell(row.guess))}</b>
            <p className="games-aside">{wording.clue(row)}</p>
            {faulty.includes(index + 1) && <strong>{messages.inConflict}</strong>}
          </div>
          <button
            type="button"
            className="games-button"
            aria-label={messages.editRow(index + 1)}
            onClick={() => guesser.edit(index)}
          >
            {messages.edit}
          </button>
        </li>
      ))}
    </ol>
  );
}

type Props = { props: MastermindSolverProps; rules: Rules; rootRef: Ref<HTMLDivElement> };

function Solver({ props, rules, rootRef }: Props): ReactElement {
  const messages = withDefaults<AllMessages>(
    { ...playEnglish, ...coachEnglish, ...english },
    props.messages,
  );
  const guesser = useGuesser(rules, messages, props.storageKey);
  const rootProps = {
    ...useRootProps(),
    lang: messages.lang,
    'aria-label': messages.solverName,
    'data-game': 'mastermind-solver',
    'data-status': guesser.won ? 'won' : 'playing',
  };
  const needsRow = !guesser.won && !guesser.faulty.length;
  return (
    <Frame
      props={props}
      rootRef={rootRef}
      getRootProps={(passed) => mergeProps<'div'>(rootProps, passed)}
    >
      <div className="games-guesser">
        <div className="games-side">
          <p className="games-instructions">
            {messages.solverInstructions(
              rules.length,
              rules.min,
              rules.max,
              rules.repeats === 'anywhere',
            )}
          </p>
          <p role="status" className="games-status" data-error={flag(guesser.isProblem)}>
            <span key={guesser.messageKey}>{guesser.message}</span>
          </p>
          {guesser.notSaved && <p className="games-notice">{messages.notSaved}</p>}
          {(needsRow || guesser.draft.index !== undefined) && (
            <RowEditor guesser={guesser} length={rules.length} messages={messages} />
          )}
        </div>
        {guesser.rows.length > 0 && (
          <div className="games-side">
            <Rows guesser={guesser} messages={messages} />
            <button type="button" className="games-button" onClick={guesser.restart}>
              {messages.startOver}
            </button>
          </div>
        )}
      </div>
    </Frame>
  );
}

/** The computer guesses: the player thinks of a code, or copies in a game from elsewhere. */
export const MastermindSolver = forwardRef<HTMLDivElement, MastermindSolverProps>(
  function MastermindSolver(props, ref): ReactElement {
    const { rules } = createGame({ rules: resolveRules(presets, props.rules), seed: '' });
    return <Solver key={JSON.stringify(rules)} props={props} rules={rules} rootRef={ref} />;
  },
);
