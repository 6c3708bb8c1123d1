import * as games from '@games/react';
import { bugBusterEs, mastermindEs } from '@games/react/locales/es';
import { createRef, type ReactElement } from 'react';
import { bugRules, bugView, rules, view } from './core';
import { wholeBugBuster, wholeMastermind } from './translations';

const ref = createRef<HTMLDivElement>();
const pegs: games.PegSymbol[] = ['a', { content: <b />, label: 'b' }];
const images: games.BugImages = { alive: 'a.gif' };
const refusal: games.Result<unknown> = { ok: false, error: { code: 'closed' } };
const props: games.MastermindProps = { rules, secret: [8, 9, 7, 3, 4], className: 'a', dir: 'rtl' };
const bugProps: games.BugBusterProps = { rules: bugRules, images, playAgain: false, ending: <p /> };

export const components = [
  <games.Mastermind
    {...props}
    ref={ref}
    messages={wholeMastermind}
    symbols={pegs}
    coach
    trickster
  />,
  <games.Mastermind
    rules="classic"
    display="digits"
    seed="a"
    storageKey="a"
    messages={mastermindEs}
  />,
  <games.Mastermind
    view={view}
    onPlay={async (guess, { turn }) => (guess.length > turn ? refusal : undefined)}
    onRestart={() => 1}
    onFinish={(result) => result.view.secret?.join(String(result.hintsUsed))}
    onExit={() => undefined}
    messages={{ won: 'a', lost: (code) => code.trim() }}
  >
    <games.MastermindInstructions />
    <games.MastermindBoard />
    <games.MastermindTreasure />
    <games.MastermindStatus />
    <games.MastermindEntry />
    <games.MastermindKeypad />
    <games.MastermindEnding />
    <games.MastermindCoach />
  </games.Mastermind>,
  <games.MastermindSolver rules={rules} storageKey="a" messages={wholeMastermind} ref={ref} />,
  <games.BugBuster {...bugProps} ref={ref} messages={wholeBugBuster} />,
  <games.BugBuster view={bugView} onPlay={({ x, y }) => void [x, y]} messages={bugBusterEs}>
    <games.BugBusterScore />
    <games.BugBusterBoard />
    <games.BugBusterStatus />
    <games.BugBusterEnding />
    <games.BugBusterGuide />
  </games.BugBuster>,
];

export function OwnMastermind(options: games.MastermindOptions): ReactElement {
  const game: games.MastermindGame = games.useMastermind(options);
  const coach: games.Coach = games.useCoach(game.view, { onHint: game.recordHint });
  const note: 'ruled-out' | 'certain' | undefined = game.notes[1];
  const next: 'fact' | 'guess' | undefined = coach.nextHint;
  const flags: boolean[] = [
    game.pending,
    game.notSaved,
    game.coach,
    game.exited,
    game.canRestart,
    game.marking,
  ];
  const error: games.GameError | undefined = game.error;
  return (
    <div {...game.getRootProps({ id: 'a' })}>
      {[game.instructions, game.message, game.draft, game.display, note, next, flags, error?.code]}
      {[
        game.messages.guessesLeft(game.view.turnsLeft),
        mastermindEs.codesLeft(1),
        game.spell(game.draftDigits),
      ]}
      {[
        game.error?.code === 'a code of the host',
        coach.remaining,
        coach.fact?.kind,
        coach.suggestion?.worst,
      ]}
      {game.view.history.map(game.describeClue)}
      {game.digits.map((digit) => (
        <button {...game.getKeyProps(digit)} onDoubleClick={() => game.cycleNote(digit)}>
          {game.renderSymbol(digit)}
        </button>
      ))}
      <input {...game.getInputProps()} onBlur={() => game.setDraft('')} />
      <p {...game.getStatusProps()} />
      {[
        game.getSubmitProps,
        game.getDeleteProps,
        game.getMarkProps,
        game.getExitProps,
        game.getRestartProps,
      ].map((getProps) => (
        <button {...getProps()} />
      ))}
      <button
        onClick={game.restart}
        onFocus={game.submit}
        onBlur={game.exit}
        onKeyUp={coach.hint}
        onKeyDown={game.recordHint}
      />
      <games.MastermindRoot game={{ ...game, hintsUsed: 2 }} ending={<p />} />
    </div>
  );
}

export function OwnBugBuster(options: games.BugBusterOptions): ReactElement {
  const game: games.BugBusterGame = games.useBugBuster(options);
  const pose: 'alive' | 'winning' | 'killed' = game.pose;
  return (
    <div {...game.getRootProps()}>
      {[
        pose,
        game.image,
        game.trail[0]?.to.x,
        game.odds?.[0]?.probability,
        game.oddsShown,
        game.view.score,
      ]}
      <div {...game.getBoardProps()}>
        <div {...game.getGridProps()}>
          {game.rows.flat().map((cell: games.Cell) => (
            <button {...game.getCellProps(cell)} onBlur={() => game.pick(game.showClick(cell))} />
          ))}
        </div>
      </div>
      <button onClick={game.restart} onFocus={game.toggleOdds} />
      <games.BugBusterRoot game={game} />
    </div>
  );
}
