import * as games from '@games/react';
import type { ReactElement } from 'react';

// As handlers these are given an event, so a new parameter fails.
const asHandlers = (...actions: ((event: MouseEvent) => void)[]): number => actions.length;

function Row({ game }: { game: games.MastermindGame }): ReactElement {
  const row: games.MastermindRow = games.useMastermindRow(game);
  const note: games.Note | undefined = row.noteAt(1, 1);
  return (
    <div>
      {[note, row.overflow, row.spoken, row.warning, row.messages.copyRow(1)]}
      {row.holes.map(({ place, symbol = 0, text, held }) => (
        <button
          {...row.getSlotProps(place, { id: text })}
          aria-pressed={held}
          onDrop={() => [row.put(symbol, place), row.swap(place, 1), row.fill([symbol])]}
          onDoubleClick={() => [row.toggleHold(place), row.cycleNoteAt(symbol, place)]}
        />
      ))}
      <input {...row.getInputProps({ type: 'password' })} />
      <button {...row.getHoldProps()} />
    </div>
  );
}

export function OwnMastermind(options: games.MastermindOptions): ReactElement {
  const game = games.useMastermind(options);
  const coach: games.Coach = games.useCoach(game.view, { hints: game.hints });
  const hints: games.Hints = {
    gameNumber: game.hints.gameNumber,
    step: game.hints.step,
    recordStep: game.hints.recordStep,
  };
  games.useCoach(game.view, { hints, onHint: game.recordHint });
  asHandlers(game.restart, game.submit, game.retry, game.undo, game.giveUp, coach.hint);
  return (
    <div {...game.getRootProps()}>
      {[game.canUndo, game.canGiveUp, game.confirmingGiveUp, game.waiting, game.readOnly]}
      {[coach.thinking, coach.estimated, coach.error?.code, coach.review?.certainAfter]}
      <Row game={game} />
      {[game.getUndoProps, game.getGiveUpProps, game.getConfirmGiveUpProps].map((getProps) => (
        <button {...getProps()} />
      ))}
      <button onClick={game.restart} onFocus={game.submit} onBlur={() => game.play('123')} />
    </div>
  );
}

export function OwnPuzzle(options: games.PuzzleOptions): ReactElement {
  const game: games.MastermindGame = games.usePuzzle(options);
  const clues: readonly games.Turn[] = games.usePuzzle().view.history;
  asHandlers(game.restart, game.submit);
  return (
    <games.MastermindRoot game={game} ending={clues.map(game.describeClue)}>
      <games.MastermindBoard />
      <Row game={game} />
    </games.MastermindRoot>
  );
}

export function OwnBugBuster(options: games.BugBusterOptions): ReactElement {
  const game = games.useBugBuster(options);
  const hints: games.Hints = game.hints;
  asHandlers(game.restart, game.retry, game.giveUp, game.replay, game.toggleOdds);
  return (
    <games.BugBusterRoot game={game}>
      {[hints.step, game.steppedBack, game.stage.grid.width, game.stage.swatted?.x]}
      <button {...game.getGiveUpProps()} onBlur={() => game.showHop(1)} />
      <button {...game.getConfirmGiveUpProps()} onBlur={() => game.play(game.view.bug)} />
    </games.BugBusterRoot>
  );
}

export function OwnSafari(options: games.SafariOptions): ReactElement {
  const game: games.SafariGame = games.useSafari(options);
  asHandlers(game.restart, game.retry, game.giveUp, game.replay, game.toggleOdds);
  return (
    <div {...game.getRootProps()}>
      {[game.encounter?.points, game.view.worth, game.odds?.[0]?.probability, game.hintsUsed]}
      <p {...game.getStatusProps()}>{game.messages.bugCount(1, game.view.rules.bugs)}</p>
      <div {...game.getBoardProps()}>
        <div {...game.getGridProps()}>
          {game.rows.flat().map((cell) => (
            <button {...game.getCellProps(cell)} />
          ))}
        </div>
      </div>
      {game.suspects.map(({ species }) => (
        <button
          aria-pressed={game.crossedOff.includes(species)}
          onClick={() => game.crossOff(species)}
        />
      ))}
      <button {...game.getWatchProps()} onBlur={() => game.play('watch')} />
      <button {...game.getRestartProps()} onBlur={() => [game.showBug(0), game.showBug()]} />
      <games.BugBusterSafariRoot game={game} ending={<p />} />
    </div>
  );
}
