// The stories that several components have.
import type { Decorator } from '@storybook/react-vite';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { gone, says, steps, type Step } from '../../packages/react/src/stories/steps';

export const plainSkin = { args: { skin: 'plain' } } as const;

export const smallBox = { args: { style: { width: 300, maxWidth: '100%', height: 440 } } };

export const waiting = { args: { view: null }, play: says('Waiting') };

export const neverAnswer = (): Promise<never> => new Promise(() => undefined);

function OnShow({ run, children }: { run: Step; children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const canvasElement = box.current as HTMLDivElement;
    run({ canvasElement }).catch((error: unknown) => {
      // A step cannot finish once the reader has turned the page.
      if (canvasElement.isConnected) throw error;
    });
  }, [run]);
  return <div ref={box}>{children}</div>;
}

type Played = { decorators: Decorator[]; play: Step };

/**
 * A story that takes `moves` on its component's page too, and is tested by `check`. `autoplay`
 * would do that, but it reloads the manual if the reader leaves in the middle.
 */
export function played(moves: Step, check: Step): Played {
  const onItsPage: Decorator = (Story, { viewMode }) =>
    viewMode === 'docs' ? (
      <OnShow run={moves}>
        <Story />
      </OnShow>
    ) : (
      <Story />
    );
  return { decorators: [onItsPage], play: steps(moves, check) };
}

type Actions = { play: (move: never) => void; giveUp: () => void };
type Controls = { play: (...moves: unknown[]) => Step; giveUp: Step };

/** A story that is played through `actionsRef`, since typing would scroll the page to it. */
export function steered<Args>(
  args: Args,
  script: (controls: Controls) => [moves: Step, check: Step],
): Played & { args: Args } {
  let actions: Actions | null = null;
  const act =
    (action: (ready: Actions) => void): Step =>
    async (context) => {
      // The game must first draw what came before.
      await new Promise((resolve) => setTimeout(resolve));
      await gone('[data-waiting], [data-watching], [data-lit]')(context);
      if (actions && context.canvasElement.isConnected) action(actions);
    };
  const controls: Controls = {
    play: (...moves) => steps(...moves.map((move) => act(({ play }) => play(move as never)))),
    giveUp: act(({ giveUp }) => giveUp()),
  };
  return {
    args: { ...args, actionsRef: (given: Actions | null) => void (actions = given ?? actions) },
    ...played(...script(controls)),
  };
}
