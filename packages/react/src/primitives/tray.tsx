// The pieces that every game's tray is made of.
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import type { CommonMessages } from '../messages/sections/common';
import { traySection } from '../messages/sections/tray';
import type { CommonGame } from './game';
import { Icon } from './Icon';
import { mergeProps, type PropsOf } from './merge-props';
import type { ClassOf } from './part';

export type TrayScene = { game: CommonGame<unknown, CommonMessages>; classOf: ClassOf };

const MORE = 'M5 12h.5m6.25 0h.5m6.25 0h.5';
const HELP = 'M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.3v.2';
const CLOSE = 'm6 6 12 12m0-12L6 18';

/** A quiet button with a picture, for the row of tools. */
export function Tool({
  icon,
  classOf,
  children,
  ...props
}: PropsOf<'button'> & { icon: string; classOf: ClassOf }): ReactElement {
  return (
    <button type="button" {...props} className={classOf('button')} data-tool="">
      <Icon path={icon} />
      <span>{children}</span>
    </button>
  );
}

/** The tool that opens a short menu of whatever is rare. */
export function More({
  game,
  classOf,
  children,
}: TrayScene & { children: ReactNode }): ReactElement {
  const isOpen = game.panel === 'more';
  return (
    <div
      className="games-more"
      onBlur={({ currentTarget, relatedTarget }) => {
        if (isOpen && relatedTarget && !currentTarget.contains(relatedTarget)) game.showPanel();
      }}
    >
      <Tool
        icon={MORE}
        classOf={classOf}
        aria-expanded={isOpen}
        data-opens="more"
        onClick={() => game.showPanel(isOpen ? undefined : 'more')}
      >
        {game.texts(traySection).more}
      </Tool>
      {isOpen && <div className="games-menu">{children}</div>}
    </div>
  );
}

export function HelpButton({ game, classOf }: TrayScene): ReactElement {
  const isOpen = game.panel === 'help';
  return (
    <button
      type="button"
      className={classOf('button', 'games-help-button')}
      aria-label={game.texts(traySection).help}
      aria-expanded={isOpen}
      data-opens="help"
      onClick={() => game.showPanel(isOpen ? undefined : 'help')}
    >
      <Icon path={HELP} />
    </button>
  );
}

/** Shown to a new player until they move, or read the rules. */
export function HelpOffer({ game, classOf }: TrayScene): ReactElement | null {
  return game.offersHelp ? (
    <button
      type="button"
      className={classOf('button', 'games-offer')}
      onClick={() => game.showPanel('help')}
    >
      {game.texts(traySection).helpOffer}
    </button>
  ) : null;
}

type SheetProps = TrayScene &
  Omit<PropsOf<'div'>, 'title'> & { title: ReactNode; onClose?: () => void };

/** One thing in the tray: a heading, what it has to say, and the way out. */
export function Sheet({
  game,
  classOf,
  title,
  onClose,
  children,
  ...props
}: SheetProps): ReactElement {
  return (
    <div {...mergeProps<'div'>({ className: 'games-sheet' }, props)}>
      <p className="games-title">{title}</p>
      {children}
      {onClose && (
        <button
          type="button"
          className={classOf('button', 'games-close')}
          aria-label={game.texts(traySection).close}
          onClick={onClose}
        >
          <Icon path={CLOSE} />
        </button>
      )}
    </div>
  );
}

/** An ending's two or three figures, each with its label. */
export function Figures({ figures }: { figures: [ReactNode, string][] }): ReactElement {
  return (
    <div className="games-figures">
      {figures.map(([value, label]) => (
        <p key={label}>
          <b>{value}</b> {label}
        </p>
      ))}
    </div>
  );
}

/** For the root of a default layout: Escape closes a panel, and a press elsewhere closes the menu. */
export function panelHandlers(game: TrayScene['game']): PropsOf<'div'> {
  return {
    onKeyDown(event: KeyboardEvent<HTMLDivElement>) {
      if (event.key !== 'Escape' || !game.panel) return;
      // A host's dialog would close too.
      event.preventDefault();
      event.currentTarget.querySelector<HTMLElement>(`[data-opens="${game.panel}"]`)?.focus();
      game.showPanel();
    },
    onClick({ target }) {
      const isInMenu = (target as Element).closest('.games-more, [data-opens]');
      if (game.panel === 'more' && !isInMenu && (target as Element).isConnected) game.showPanel();
    },
  };
}
