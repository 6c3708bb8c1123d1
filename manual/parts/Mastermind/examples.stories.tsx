import {
  Mastermind,
  MastermindBoard,
  MastermindButton,
  MastermindCoach,
  MastermindEnding,
  MastermindEntry,
  MastermindHelp,
  MastermindInstructions,
  MastermindKeypad,
  MastermindLayout,
  MastermindMenu,
  MastermindNotes,
  MastermindRoot,
  MastermindStatus,
  MastermindTools,
  MastermindTray,
  MastermindTreasure,
  useMastermind,
} from '@games/react';
import type { Meta, StoryFn } from '@storybook/react-vite';
import { showsOwnCode } from '../../support/snippet';

// The browser test draws each of these on its page.
export default {
  title: 'Live parts/Mastermind',
  tags: ['!dev', '!test'],
  parameters: showsOwnCode,
} satisfies Meta;

export const Board: StoryFn = () => (
  <Mastermind>
    <MastermindBoard field />
    <MastermindStatus />
  </Mastermind>
);

export const Button: StoryFn = () => (
  <Mastermind>
    <MastermindBoard field rows="played" />
    <MastermindButton action="help" />
    <MastermindButton action="submit" asChild>
      <button>Go</button>
    </MastermindButton>
  </Mastermind>
);

export const Coach: StoryFn = () => (
  <Mastermind coach>
    <MastermindBoard field rows="played" />
    <MastermindEntry field={false} />
    <MastermindCoach />
  </Mastermind>
);

export const Ending: StoryFn = () => (
  <Mastermind secret="12345">
    <p>The password is 12345.</p>
    <MastermindEntry />
    <MastermindStatus />
    <MastermindEnding figures />
  </Mastermind>
);

export const Entry: StoryFn = () => (
  <Mastermind>
    <MastermindEntry />
    <MastermindStatus />
  </Mastermind>
);

export const Help: StoryFn = () => (
  <Mastermind>
    <MastermindHelp />
    <MastermindButton action="help">Show the rules above</MastermindButton>
  </Mastermind>
);

export const Instructions: StoryFn = () => (
  <Mastermind>
    <MastermindInstructions />
    <MastermindEntry />
  </Mastermind>
);

export const Keypad: StoryFn = () => (
  <Mastermind>
    <MastermindBoard field rows="played" />
    <MastermindKeypad>
      <MastermindButton action="delete" />
      <MastermindButton action="submit" />
    </MastermindKeypad>
  </Mastermind>
);

export const Layout: StoryFn = () => (
  <Mastermind>
    <MastermindLayout>
      <MastermindBoard field />
      <MastermindTray words={<MastermindStatus />}>
        <MastermindKeypad>
          <MastermindButton action="delete" />
          <MastermindButton action="submit" />
        </MastermindKeypad>
        <MastermindEnding />
      </MastermindTray>
    </MastermindLayout>
  </Mastermind>
);

export const Menu: StoryFn = () => (
  <Mastermind allowUndo allowGiveUp>
    <MastermindBoard field rows="played" />
    <MastermindStatus />
    <MastermindTools>
      <MastermindMenu>
        <MastermindButton action="undo" />
        <MastermindButton action="give-up" />
      </MastermindMenu>
    </MastermindTools>
  </Mastermind>
);

export const Notes: StoryFn = () => (
  <Mastermind rules="classic">
    <MastermindNotes />
  </Mastermind>
);

export const Root: StoryFn = () => {
  const game = useMastermind({ coach: true });
  return (
    <>
      <p>Hints used: {game.hintsUsed}</p>
      <MastermindRoot game={game} />
    </>
  );
};

export const Status: StoryFn = () => (
  <Mastermind>
    <MastermindStatus />
    <MastermindEntry />
  </Mastermind>
);

export const Tools: StoryFn = () => (
  <Mastermind allowUndo allowGiveUp>
    <MastermindBoard field rows="played" />
    <MastermindStatus />
    <MastermindTools />
  </Mastermind>
);

export const Tray: StoryFn = () => (
  <Mastermind coach>
    <MastermindLayout>
      <MastermindBoard field />
      <MastermindTray above={<MastermindTreasure />} words={<MastermindStatus />}>
        <MastermindKeypad>
          <MastermindButton action="delete" />
          <MastermindButton action="submit" />
        </MastermindKeypad>
        <MastermindButton action="hint" />
        <MastermindEnding />
      </MastermindTray>
    </MastermindLayout>
  </Mastermind>
);

export const Treasure: StoryFn = () => (
  <Mastermind secret="12345">
    <MastermindTreasure />
    <p>The password is 12345.</p>
    <MastermindEntry />
  </Mastermind>
);
