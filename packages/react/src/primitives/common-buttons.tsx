// The buttons that every game has.
import type { Panel } from '@games/session';
import { cloneElement, type ReactElement } from 'react';
import { traySection } from '../messages/sections/tray';
import { Button, type AsChild, type ButtonLook } from './Button';
import { oncePerTap } from './double-tap';
import { useAnyGame, type AnyGame } from './game';
import type { PropsOf } from './merge-props';

const HELP = 'M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.3v.2';

/** Gives no look while the game does not offer the action. */
export type LookOf<Game> = (game: Game) => ButtonLook | false;

/** For the button that opens a panel, and closes it again. */
export function opening(panel: Panel, { store, panel: open }: AnyGame): PropsOf<'button'> {
  return {
    'aria-expanded': open === panel,
    'data-opens': panel,
    onClick: oncePerTap(() => {
      const game = store.getState();
      game.showPanel(game.panel === panel ? undefined : panel);
    }),
  };
}

// Actions are listed by name, since `keyof typeof` would copy React 19's types into our declarations.
export type CommonAction = 'help' | 'offer-help' | 'give-up' | 'restart';

const COMMON_BUTTONS: Record<CommonAction, LookOf<AnyGame>> = {
  help: (game) => ({
    props: opening('help', game),
    label: game.store.wording.texts(traySection).help,
    icon: HELP,
    className: 'games-help-button',
  }),
  'offer-help': ({ offersHelp, showPanel, store }) =>
    offersHelp && {
      props: { onClick: oncePerTap(() => showPanel('help')) },
      label: store.wording.texts(traySection).helpOffer,
      className: 'games-offer',
    },
  // One button asks and then cancels, so the focus stays put and a second tap cannot end the game.
  'give-up': ({ canGiveUp, confirmingGiveUp, getGiveUpProps, messages }) =>
    canGiveUp && {
      props: getGiveUpProps(),
      label: confirmingGiveUp ? messages.keepPlaying : messages.giveUp,
      className: 'games-quiet',
    },
  restart: ({ canRestart, view, getRestartProps, messages }) =>
    canRestart &&
    view.status !== 'playing' && {
      props: { ...getRestartProps(), 'data-primary': '' },
      label: messages.playAgain,
    },
};

/** Finds an action among a game's `own` buttons, or among those of every game. */
export function lookFor<Game extends AnyGame>(
  action: string,
  own: Record<string, LookOf<Game>>,
): LookOf<Game> {
  const looks: Record<string, LookOf<Game>> = { ...COMMON_BUTTONS, ...own };
  const look = looks[action];
  if (!look) throw new RangeError(`action must be one of ${Object.keys(looks).join(', ')}.`);
  return look;
}

/** Draws the button for an action. While the player is asked about giving up, the answer stands beside it. */
export function useActionButton(
  action: string,
  look: ButtonLook | false,
  props: PropsOf<'button'> & AsChild,
): ReactElement | null {
  const confirm = useAnyGame(
    (game): ButtonLook | false =>
      action === 'give-up' &&
      game.confirmingGiveUp && {
        props: game.getConfirmGiveUpProps(),
        label: game.messages.confirmGiveUp,
        className: 'games-danger',
      },
  );
  if (!look) return null;

  /** The question and its answers are in our words, on the host's element if it gave one. */
  function labelled({ label }: ButtonLook, more?: object): AsChild {
    const { asChild, children } = props;
    return {
      asChild,
      children: asChild ? cloneElement(children as ReactElement, more, label) : label,
    };
  }
  return (
    <>
      {confirm && (
        <Button
          look={confirm}
          data-action="confirm-give-up"
          className={props.className}
          {...labelled(confirm, { ref: null, id: undefined, onClick: undefined })}
        />
      )}
      <Button look={look} data-action={action} {...props} {...(confirm && labelled(look))} />
    </>
  );
}
