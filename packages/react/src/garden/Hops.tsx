import type { Hop } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { ReactElement, ReactNode } from 'react';
import { PlainButton } from '../primitives/Button';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { describeHop } from './wording';
import { useGardenState } from './game';

function Direction({ hop: { from, to } }: { hop: Hop }): ReactElement {
  const rotate = `${Math.atan2(to.y - from.y, to.x - from.x).toFixed(2)}rad`;
  return (
    <svg viewBox="-10 -10 20 20" style={{ rotate }}>
      {sameCell(from, to) ? <circle r="5" /> : <path d="M-7 0H7M2-5l5 5-5 5" />}
    </svg>
  );
}

type Own = {
  /** Stands between the two buttons, in place of the hops. */
  children?: ReactNode;
};

function Hops({ children, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const { stage, trail, messages, isSpoken, showHop } = useGardenState(
    ({ stage, trail, messages, steppedBack, showHop, view }) => ({
      stage,
      trail,
      messages,
      // During play the status says it.
      isSpoken: steppedBack && view.status !== 'playing',
      showHop,
    }),
  );
  if (!stage.leavesTrail && children === undefined) return null;
  const last = trail.at(-1);
  const stepButton = (label: string, to: number, arrow: string): ReactElement => (
    <PlainButton
      aria-label={label}
      onClick={to > 0 && to <= stage.hops.length ? () => showHop(to) : undefined}
    >
      <svg viewBox="-10 -10 20 20" aria-hidden>
        <path d={arrow} />
      </svg>
    </PlainButton>
  );
  const line = (
    <ol aria-hidden>
      {trail.map((hop, index) => (
        <li key={index} data-strayed={flag(stage.strayed[index])}>
          <Direction hop={hop} />
          {index + 1}
        </li>
      ))}
    </ol>
  );
  return (
    <div
      {...mergeProps<'div'>({ className: 'games-hops', 'data-part': 'hops', dir: 'ltr' }, props)}
    >
      {stepButton(messages.previousHop, trail.length - 1, 'M3-6l-6 6 6 6')}
      {children === undefined ? line : children}
      {stepButton(messages.nextHop, trail.length + 1, 'M-3-6l6 6-6 6')}
      <span className="games-spoken" aria-live="polite">
        {isSpoken && last && describeHop(last, trail.length, stage.hops.length, messages)}
      </span>
    </div>
  );
}

/** The trail's hops in a line, and buttons to step back and forth through them. The classic game has none. */
export const BugBusterHops = /* @__PURE__ */ definePart<'div', Own>('BugBusterHops', Hops);
