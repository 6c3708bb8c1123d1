import { rulesOrThrow } from '@games/core/internal';
import { parseRules, type PresetName, type Rules } from '@games/core/mastermind';
import type { GameStorage } from '@games/session';
import { forwardRef, type ReactElement, type Ref } from 'react';
import type { MastermindMessages } from '../messages/ready-made';
import { flag, mergeProps } from '../primitives/merge-props';
import { languageProps } from '../primitives/describe-game';
import { PlainButton } from '../primitives/Button';
import type { Optional, RulesOption } from '../primitives/options';
import { Notice } from '../primitives/Status';
import { Frame, type FrameProps } from '../primitives/Frame';
import { useWording } from '../peg-board/wording';
import { RowEditor } from './RowEditor';
import { useSolver, type Solver } from './use-solver';
import { solverMessages, type AllMessages } from './wording';

export type MastermindSolverProps = Omit<FrameProps, 'children' | 'ending'> &
  Optional<{
    /**
     * A preset's name, or changes to the default rules. Changing it starts over.
     * @default 'password'
     */
    rules?: RulesOption<PresetName, Rules>;
    /** Keeps the rows under this key. */
    storageKey?: string;
    /**
     * Where `storageKey` keeps them.
     * @default localStorage
     */
    storage?: GameStorage;
    /**
     * Replaces any of the strings, spoken ones too.
     * @default English
     */
    messages?: MastermindMessages;
  }>;

function Rows({ solver, messages }: { solver: Solver; messages: AllMessages }): ReactElement {
  const { rows, faulty, draft, wording } = solver;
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
            <b>
              {wording.withPegs(messages.row(index + 1, wording.spell(row.guess)), [row.guess])}
            </b>
            <p className="games-aside">{wording.clue(row)}</p>
            {faulty.includes(index + 1) && <strong>{messages.inConflict}</strong>}
          </div>
          <PlainButton aria-label={messages.editRow(index + 1)} onClick={() => solver.mend(index)}>
            {messages.edit}
          </PlainButton>
        </li>
      ))}
    </ol>
  );
}

type Props = { props: MastermindSolverProps; rules: Rules; rootRef: Ref<HTMLDivElement> };

function Sheet({ props, rules, rootRef }: Props): ReactElement {
  // Its rows are typed as digits, and scored by two counts, whatever the rules.
  const wording = useWording(rules, { messages: props.messages, display: 'digits' });
  const messages = solverMessages(wording);
  const solver = useSolver(rules, wording, messages, props);
  const rootProps = {
    ...solver.rootProps,
    ...languageProps(messages.lang),
    'aria-label': messages.solverName,
    'data-game': 'mastermind-solver',
    'data-status': solver.status,
  };
  const { trouble } = solver;
  const needsRow = solver.status === 'playing' && !trouble.message && !solver.faulty.length;
  return (
    <Frame
      props={props}
      rootRef={rootRef}
      getRootProps={(passed) => mergeProps<'div'>(rootProps, passed)}
    >
      <div className="games-solver">
        <div className="games-side">
          <p className="games-instructions">
            {messages.solverInstructions(
              rules.length,
              rules.min,
              rules.max,
              rules.repeats === 'anywhere',
            )}
          </p>
          <p role="status" className="games-status" data-error={flag(solver.isProblem)}>
            <span key={solver.messageKey}>{solver.message}</span>
          </p>
          {trouble.tryAgain && (
            <PlainButton onClick={solver.tryAgain}>{trouble.tryAgain}</PlainButton>
          )}
          <Notice>{trouble.notice}</Notice>
          {(needsRow || solver.draft.index !== undefined) && (
            <RowEditor solver={solver} length={rules.length} messages={messages} />
          )}
        </div>
        {solver.draft.cleared && !solver.rows.length && (
          <div className="games-side">
            <PlainButton onClick={solver.bringBack}>{messages.bringBack}</PlainButton>
          </div>
        )}
        {solver.rows.length > 0 && (
          <div className="games-side">
            <Rows solver={solver} messages={messages} />
            <PlainButton onClick={solver.startOver}>{messages.startOver}</PlainButton>
          </div>
        )}
      </div>
    </Frame>
  );
}

/**
 * The computer guesses: the player thinks of a code, or copies in a game from elsewhere. It refuses
 * an impossible answer, names rows that conflict, and lets any row be edited.
 */
export const MastermindSolver = /* @__PURE__ */ forwardRef<HTMLDivElement, MastermindSolverProps>(
  function MastermindSolver(props, ref): ReactElement {
    const rules = rulesOrThrow(parseRules(props.rules ?? {}));
    return <Sheet props={props} rules={rules} rootRef={ref} />;
  },
);
