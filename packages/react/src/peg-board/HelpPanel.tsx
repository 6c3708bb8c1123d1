import { score } from '@games/core/mastermind';
import type { Mark } from '@games/session/peg-board';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { helpSection, type HelpMessages } from '../messages/sections/help';
import { traySection } from '../messages/sections/tray';
import { Sheet } from '../primitives/Sheet';
import { lazyPanel } from '../primitives/lazy-panel';
import { useWholeGame } from './game';
import { exampleFor } from './example';

/** Stands in a sentence for the pegs that are drawn there. */
const PEGS = '\ue000';

/** With more keys than this under it, the sheet has no room for tips. */
const MOST_KEYS_WITH_TIPS = 11;

/** The rules, and one guess worked through: which pegs earned which count. */
function HelpPanel(): ReactElement {
  const game = useWholeGame();
  const { wording } = game.store;
  const texts = wording.texts(helpSection);
  const { rules } = game.view;
  const isLock = game.can.afterwards === 'walkthrough';
  const { secret, guess, marks } = exampleFor(rules, game.digits);
  const { exact, misplaced } = score(secret, guess);
  const shape = game.messages.shape(rules);

  const pegs = (code: readonly number[], marked: (Mark | undefined)[] = []): ReactNode => (
    <bdo className="games-code" dir={wording.dir}>
      {code.map((symbol, hole) => (
        <Fragment key={hole}>
          {hole > 0 && ' '}
          {wording.chip(symbol, marked[hole])}
        </Fragment>
      ))}
    </bdo>
  );

  function line(badge: ReactNode, say: HelpMessages['exampleCorrect'], wanted: Mark[]): ReactNode {
    const holes = guess.flatMap((_, hole) => (wanted.includes(marks[hole] as Mark) ? hole : []));
    if (!holes.length) return null;
    const [before, after] = say(holes.length, PEGS).split(PEGS);
    return (
      <p className="games-earned">
        <span aria-hidden>{badge}</span>
        <span>
          {before}
          {pegs(
            holes.map((hole) => guess[hole] as number),
            holes.map((hole) => marks[hole]),
          )}
          {after}
        </span>
      </p>
    );
  }
  const count = (clue: string, value: number): ReactNode => (
    <span className="games-count" data-clue={clue}>
      {value}
    </span>
  );
  const pins = (clue: string, many: number): ReactNode =>
    Array.from({ length: many }, (_, pin) => (
      <span key={pin} className="games-pin" data-clue={clue} />
    ));

  return (
    <Sheet title={wording.texts(traySection).help} onClose={game.showPanel}>
      <p className="games-goal">
        {isLock ? texts.helpLockGoal(shape) : texts.helpGoal(rules.maxTurns, shape)}
        {!isLock && rules.repeats === 'in-guesses' && ` ${texts.helpRepeats}`}
      </p>
      <div className="games-example">
        <span>{texts.exampleSecret}</span>
        {pegs(secret)}
        <span>{texts.exampleGuess}</span>
        {pegs(guess, marks)}
      </div>
      {game.display === 'colors' ? (
        <>
          {line(pins('exact', exact), texts.examplePegged, ['here'])}
          {line(pins('misplaced', misplaced), texts.exampleMisplaced, ['in'])}
        </>
      ) : (
        <>
          {line(count('digits', exact + misplaced), texts.exampleCorrect, ['here', 'in'])}
          {line(count('locations', exact), texts.examplePlaced, ['here'])}
        </>
      )}
      <p>{texts.helpNotWhich}</p>
      {game.digits.length <= MOST_KEYS_WITH_TIPS && (
        <p className="games-aside games-tips">{isLock ? texts.helpLockTools : texts.helpTools}</p>
      )}
    </Sheet>
  );
}

export default lazyPanel(HelpPanel);
