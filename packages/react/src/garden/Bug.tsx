import type { Cell, Hop } from '@games/core/bug-buster';
import type { ReactElement } from 'react';
import { flag } from '../primitives/merge-props';
import { useGardenState } from './game';
import type { Pose } from './stage';

/** A species' shell: its colour, and the path of its markings. */
export type Look = { colour: string; markings: string };

const INK = '#2a1c17';
const ART: Record<Pose, { limbs: string; face: string }> = {
  alive: {
    limbs: 'M19 32l-9-4m8 13H8m12 8-8 7m33-24 9-4m-8 13h10m-12 8 8 7M27 12q-1-7-7-8m17 8q1-7 7-8',
    face: 'M27 16v1m10-1v1',
  },
  winning: {
    limbs:
      'M19 32Q8 28 7 17m11 25-8 3m15 8-3 8h-4m27-29q11-4 12-15M46 42l8 3m-15 8 3 8h4M27 12q-4-4-2-9m12 9q4-4 2-9',
    face: 'M24.5 17.5q2.5-4 5 0m5 0q2.5-4 5 0',
  },
  killed: {
    limbs:
      'M18 33l-8 1-4-5m11 14-9 5m14 3-4 8m28-26 8-3 4 4m-11 9 10 3m-15 5 6 7M27 12l-5-4-5 4m20 0 4-6 5 2',
    face: 'M25 15l4 4m0-4-4 4m10-4 4 4m0-4-4 4',
  },
};

/** Our bug, or the host's picture with a dot of the species' colour. */
export function Drawing({ pose, look }: { pose: Pose; look?: Look }): ReactElement {
  const image = useGardenState(({ images }) => images?.[pose]);
  if (image)
    return (
      <svg viewBox="0 0 64 64" aria-hidden>
        <image href={image} width="64" height="64" />
        {look && <circle cx="54" cy="54" r="9" fill={look.colour} stroke={INK} />}
      </svg>
    );
  return (
    <svg
      viewBox="0 0 64 64"
      fill="none"
      stroke={INK}
      strokeWidth="2.5"
      strokeLinecap="round"
      aria-hidden
    >
      {pose === 'killed' && (
        <path
          d="M32 8q7-9 11 1t13 9-1 14 3 15-14 7-14 5-15-5-9-14 0-15 10-12 16-5"
          fill="#d3e36b"
          stroke="none"
        />
      )}
      <g transform={pose === 'killed' ? 'matrix(1.05 .1 -.2 .76 5 5)' : undefined}>
        <path d={ART[pose].limbs} />
        <ellipse
          className="games-shell"
          cx="32"
          cy="39"
          rx="16"
          ry="17"
          style={{ fill: look?.colour }}
        />
        {look ? (
          <path d={look.markings} strokeWidth="3" />
        ) : (
          <>
            <path d={pose === 'killed' ? 'm32 28-3 8 6 6-5 6 2 8' : 'M32 28v28'} />
            <path d="M24 36h0m16 0h0M25 47h0m14 0h0" strokeWidth="6" />
          </>
        )}
        <ellipse cx="32" cy="20" rx="12" ry="9" fill={INK} />
        <path d="M27 17h0m10 0h0" stroke="#fff" strokeWidth="9.5" />
        <path d={ART[pose].face} strokeWidth={pose === 'alive' ? 4 : 1.8} />
        {pose === 'winning' && <path d="M26 23h12q-6 9-12 0" fill="#fff" stroke="none" />}
      </g>
    </svg>
  );
}

/** The turn that points a drawing the way of a hop. */
export const facingOf = ({ from, to }: Hop): string =>
  `${Math.atan2(to.x - from.x, from.y - to.y).toFixed(2)}rad`;

type Props = {
  className: string;
  home: Cell;
  start: Cell;
  hop?: Hop;
  pose: Pose;
  image?: string;
  look?: Look;
};

/** The bug lives in the cell `home`, but is drawn making `hop`, which lags while it is watched. */
export function Bug({ className, home, start, hop, pose, image, look }: Props): ReactElement {
  const { from, to } = hop ?? { from: start, to: start };
  const offset = ({ x, y }: Cell): string => `${(x - home.x) * 100}% ${(y - home.y) * 100}%`;
  const style = {
    '--_from': offset(from),
    translate: offset(to),
    '--_facing': facingOf({ from, to }),
  };
  return (
    <span className={className} data-pose={pose} data-hopping={flag(hop)} style={style}>
      {image ? <img src={image} alt="" draggable={false} /> : <Drawing pose={pose} look={look} />}
    </span>
  );
}
