// Everything here is exported, so a host can copy this file and delete lines.
import type { ReactElement, ReactNode } from 'react';
import { MastermindBoard } from '../peg-board/Board';
import { MastermindButton } from '../peg-board/Button';
import { useMastermindState } from '../peg-board/game';
import { MastermindHelp } from '../peg-board/Help';
import { MastermindKeypad } from '../peg-board/Keypad';
import { MastermindNotes } from '../peg-board/Notes';
import { MastermindStatus } from '../peg-board/Status';
import { MastermindMenu, MastermindTools } from '../peg-board/Tools';
import { MastermindTreasure } from '../peg-board/Treasure';
import { MastermindEnding } from './Ending';
import { MastermindInstructions } from './Instructions';
import { MastermindLayout, MastermindTray } from './Tray';

export function DefaultLayout({
  ending,
  story,
}: {
  ending?: ReactNode;
  story?: ReactNode;
}): ReactElement {
  const marking = useMastermindState((game) => game.marking);
  const hasGrid = useMastermindState((game) => game.board.notesOpen);
  const above = (
    <>
      <MastermindButton action="offer-help" />
      {hasGrid && <MastermindNotes />}
      {!story && <MastermindTreasure />}
    </>
  );
  const words = (
    <>
      <MastermindInstructions brief />
      <MastermindStatus />
    </>
  );
  return (
    <MastermindLayout>
      <MastermindButton action="help" />
      <MastermindHelp />
      <MastermindBoard field />
      <MastermindTray above={above} words={words}>
        <MastermindKeypad>
          <MastermindButton action={marking ? 'notes-grid' : 'delete'} />
          <MastermindButton action={marking ? 'end-notes' : 'submit'} />
        </MastermindKeypad>
        <MastermindTools>
          <MastermindButton action="notes" />
          <MastermindButton action="hold" />
          <MastermindButton action="hint" />
          <MastermindMenu>
            <MastermindButton action="undo" />
            <MastermindButton action="clear-notes" />
            <MastermindButton action="give-up" />
          </MastermindMenu>
        </MastermindTools>
        <MastermindEnding figures={!story} story={story}>
          <MastermindButton action="review" />
          {ending}
        </MastermindEnding>
      </MastermindTray>
    </MastermindLayout>
  );
}
