// The stories that several components have.
import { gone, says, steps, type Step } from '../../packages/react/src/stories/steps';

export const plainSkin = { args: { skin: 'plain' } } as const;

export const smallBox = { args: { style: { width: 300, height: 440 } } };

export const waiting = { args: { view: null }, play: says('Waiting') };

export const neverAnswer = (): Promise<never> => new Promise(() => undefined);

/** For a story that is played on its component's page too. It must not take the reader's focus. */
export const playedOnPage = { docs: { story: { autoplay: true } } };

type Actions = { play: (move: never) => void; giveUp: () => void };
type Controls = { play: (...moves: unknown[]) => Step; giveUp: Step };

/** A story that reaches a state through `actionsRef`, since typing would scroll the page to it. */
export function steered<Args>(
  args: Args,
  script: (controls: Controls) => Step[],
): { args: Args; parameters: object; play: Step } {
  let actions: Actions | null = null;
  const act =
    (action: (ready: Actions) => void): Step =>
    async (context) => {
      await gone('[data-waiting], [data-watching], [data-lit]')(context);
      if (!actions) throw new Error('The story has no game to steer.');
      action(actions);
      // The next step must see what this one drew.
      await new Promise((resolve) => setTimeout(resolve));
    };
  const controls: Controls = {
    play: (...moves) => steps(...moves.map((move) => act(({ play }) => play(move as never)))),
    giveUp: act(({ giveUp }) => giveUp()),
  };
  return {
    args: { ...args, actionsRef: (given: Actions | null) => void (actions = given ?? actions) },
    parameters: playedOnPage,
    play: steps(...script(controls)),
  };
}
