import type { Hop } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { ReactElement } from 'react';
import { flag, mergeProps, type PropsOf } from '../../primitives/merge-props';
import { definePart } from '../../primitives/part';
import { directionOf } from '../wording';
import { useScene, type GardenScene } from './context';

function Direction({ hop: { from, to } }: { hop: Hop }): ReactElement {
  const rotate = `${Math.atan2(to.y - from.y, to.x - from.x).toFixed(2)}rad`;
  return (
    <svg viewBox="-10 -10 20 20" style={{ rotate }}>
      {sameCell(from, to) ? <circle r="5" /> : <path d="M-7 0H7M2-5l5 5-5 5" />}
    </svg>
  );
}

/** Two buttons that step through the hops, with `children` between them. */
export function HopSteps({
  game,
  classOf,
  children,
  ...props
}: GardenScene & PropsOf<'div'>): ReactElement {
  const { stage, trail, messages } = game;
  const last = trail.at(-1);
  const stepButton = (label: string, to: number, arrow: string): ReactElement => (
    <button
      type="button"
      className={classOf('button')}
      aria-label={label}
      aria-disabled={to < 1 || to > stage.hops.length || undefined}
      onClick={() => to > 0 && game.showHop(to)}
    >
      <svg viewBox="-10 -10 20 20" aria-hidden>
        <path d={arrow} />
      </svg>
    </button>
  );
  return (
    <div
      {...mergeProps<'div'>({ className: 'games-hops', 'data-part': 'hops', dir: 'ltr' }, props)}
    >
      {stepButton(messages.previousHop, trail.length - 1, 'M3-6l-6 6 6 6')}
      {children}
      {stepButton(messages.nextHop, trail.length + 1, 'M-3-6l6 6-6 6')}
      <span className="games-spoken" aria-live="polite">
        {game.steppedBack &&
          last &&
          messages.hopShown(
            trail.length,
            stage.hops.length,
            directionOf(last, messages),
            messages.place(last.to),
          )}
      </span>
    </div>
  );
}

/** The hops in a line, between the buttons that step through them. */
export function HopStrip(props: GardenScene & PropsOf<'div'>): ReactElement | null {
  const { stage, trail } = props.game;
  return stage.leavesTrail ? (
    <HopSteps {...props}>
      <ol aria-hidden>
        {trail.map((hop, index) => (
          <li key={index} data-strayed={flag(stage.strayed[index])}>
            <Direction hop={hop} />
            {index + 1}
          </li>
        ))}
      </ol>
    </HopSteps>
  ) : null;
}

function Hops(props: PropsOf<'div'>): ReactElement {
  return <HopStrip {...props} {...useScene('Hops')} />;
}

/** The trail's hops in a line, and buttons to step back and forth through them. The classic game has none. */
export const BugBusterHops = /* @__PURE__ */ definePart<'div'>('BugBusterHops', Hops);
