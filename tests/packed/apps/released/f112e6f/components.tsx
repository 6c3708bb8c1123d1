import * as games from '@games/react';
import { bugBusterEs, es, mastermindEs } from '@games/react/locales/es';
import { toMastermindMessages } from '@games/react/locales/en';
import { createRef } from 'react';
import { bugRules, bugView, rules, safariRules, safariView, turn, view } from './core';
import { compiledBugBuster, compiledMastermind, wholeBugBuster, wholeMastermind } from './messages';

const ref = createRef<HTMLDivElement>();
const actions = createRef<games.MastermindActions>();
const classNames: games.ClassNames = {
  bug: 'a',
  button: 'a',
  cell: 'a',
  clue: 'a',
  hole: 'a',
  key: 'a',
  peg: 'a',
  row: 'a',
};
const frame = { ref, classNames, style: { '--games-accent': 'red' }, ending: <p /> };
const session = {
  seed: 'a',
  storageKey: 'a',
  coach: true,
  allowGiveUp: true,
  playAgain: false,
  readOnly: false,
};
const host = { gameId: 1, hintsUsed: 1, onGiveUp: () => 1, onRetry: () => 1, onRestart: () => 1 };

// A host's own tests call its handlers, with the argument written out in full.
export function finishAll(
  mastermind: games.MastermindProps,
  puzzle: games.MastermindPuzzleProps,
  bugBuster: games.BugBusterProps,
  safari: games.BugBusterSafariProps,
): void {
  mastermind.onMove?.({ move: turn.guess, turn: 1, view });
  mastermind.onFinish?.({ view, hintsUsed: 1 });
  puzzle.onFinish?.({ view, hintsUsed: 1 });
  bugBuster.onFinish?.({ view: bugView, hintsUsed: 1 });
  safari.onFinish?.({ view: safariView, hintsUsed: 1 });
}

const onFinish = (result: { view: games.MastermindView; hintsUsed: number }): number =>
  result.hintsUsed;

const mastermindParts = (
  <>
    <games.MastermindInstructions id="a" />
    <games.MastermindBoard field ref={ref} />
    <games.MastermindTreasure ref={createRef<SVGSVGElement>()} />
    <games.MastermindStatus ref={createRef<HTMLParagraphElement>()} />
    <games.MastermindEntry field={false} ref={ref} />
    <games.MastermindKeypad ref={ref} />
    <games.MastermindNotes ref={ref} />
    <games.MastermindTools ref={ref} />
    <games.MastermindEnding ref={ref} />
    <games.MastermindCoach ref={ref} />
  </>
);

export const components = [
  <games.Mastermind
    {...frame}
    {...session}
    rules={rules}
    secret="BCD"
    messages={compiledMastermind}
    actionsRef={actions}
    allowUndo
    checkNotes
    confirmRepeats
    onFinish={onFinish}
  >
    {mastermindParts}
  </games.Mastermind>,
  <games.Mastermind
    {...host}
    view={view}
    messages={wholeMastermind}
    onPlay={() => ({ ok: true })}
    onUndo={() => actions.current?.play('ABC')}
    onRefuse={({ error }) => games.describeError(error)}
  />,
  <games.MastermindPuzzle
    {...frame}
    {...session}
    level={3}
    rules="classic"
    secret={[1, 2, 3, 4]}
    messages={mastermindEs}
    actionsRef={actions}
    checkNotes
    onFinish={onFinish}
  >
    {mastermindParts}
  </games.MastermindPuzzle>,
  <games.MastermindPuzzle
    clues={[turn]}
    display="colors"
    symbols={['a']}
    onRefuse={({ error }) => (error.code === 'breaks-clue' ? error.turn : error.code)}
  />,
  <games.MastermindSecretEntry
    ref={ref}
    rules={rules}
    messages={toMastermindMessages(es)}
    onSecret={(secret: games.Code) => secret.join('')}
  />,
  <games.MastermindSolver ref={ref} rules="classic" storageKey="a" messages={wholeMastermind} />,
  <games.BugBuster
    {...frame}
    {...session}
    rules={bugRules}
    messages={compiledBugBuster}
    actionsRef={createRef<games.BugBusterActions>()}
  >
    <games.BugBusterScore ref={createRef<HTMLDListElement>()} />
    <games.BugBusterBoard ref={ref} />
    <games.BugBusterHops ref={ref} />
    <games.BugBusterStatus ref={createRef<HTMLParagraphElement>()} />
    <games.BugBusterTools ref={ref} />
    <games.BugBusterEnding ref={ref} />
    <games.BugBusterGuide ref={ref} />
  </games.BugBuster>,
  <games.BugBuster {...host} view={bugView} messages={bugBusterEs} onPlay={() => undefined} />,
  <games.BugBusterSafari
    {...frame}
    {...session}
    rules={safariRules}
    messages={wholeBugBuster}
    actionsRef={createRef<games.SafariActions>()}
    onFinish={({ view, hintsUsed }) => view.bugs.length + hintsUsed}
  />,
  <games.BugBusterSafari
    {...host}
    view={safariView}
    onPlay={(move: games.SafariMove, { turn }) => void [move, turn]}
  />,
];
