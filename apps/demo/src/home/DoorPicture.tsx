import type { ReactElement } from 'react';
import { DOORS, type Door } from '../site/map';

const [WOOD, BOARD, GRASS, INK, GOLD, SHELL, TEAL] = [
  '#7d4f27',
  '#f3e2bf',
  '#a9c97c',
  '#2f2519',
  '#f2b632',
  '#d8432b',
  '#0c6b62',
];

const peg = (x: number, y: number, text: string, fill = '#fffaf0'): ReactElement => (
  <g key={`${x} ${y}`}>
    <circle cx={x} cy={y} r={8} fill={fill} stroke={WOOD} />
    <text x={x} y={y + 3.8} textAnchor="middle" fontSize={11} fontWeight={700} fill={INK}>
      {text}
    </text>
  </g>
);

const row = (y: number, text: string, fill?: string): ReactElement[] =>
  [...text].map((symbol, place) => peg(14 + place * 18, y, symbol, fill));

const bug = (x: number, y: number, size = 1): ReactElement => (
  <g transform={`translate(${x} ${y}) scale(${size})`} fill={INK}>
    <circle cy={-8} r={4.5} />
    <circle r={8.5} fill={SHELL} />
    <path d="M0-8.5v17" stroke={INK} />
    <circle cx={-4} cy={-1} r={1.7} />
    <circle cx={4} cy={2} r={1.7} />
  </g>
);

const line = (d: string, stroke = INK, dashes?: string): ReactElement => (
  <path
    d={d}
    fill="none"
    stroke={stroke}
    strokeWidth={3}
    strokeLinecap="round"
    strokeLinejoin="round"
    strokeDasharray={dashes}
  />
);

const person = (x: number, fill: string): ReactElement => (
  <path d={`M${x - 12} 52a12 14 0 0 1 24 0zM${x - 7} 28a7 7 0 1 1 0 .1z`} fill={fill} />
);

const PICTURES: Record<Door, ReactElement> = {
  play: (
    <>
      {row(21, '???', GOLD)}
      {row(43, '817')}
    </>
  ),
  locks: (
    <>
      {line('M22 30v-8a10 10 0 0 1 20 0v8', WOOD)}
      <rect x={14} y={29} width={36} height={25} rx={5} fill={GOLD} stroke={WOOD} />
      <path d="M32 35a4 4 0 0 1 2 7.5V48h-4v-5.5a4 4 0 0 1 2-7.5z" fill={INK} />
    </>
  ),
  friend: (
    <>
      {person(19, TEAL)}
      {person(45, SHELL)}
      {peg(32, 13, '?', GOLD)}
    </>
  ),
  solver: (
    <>
      <rect x={12} y={20} width={40} height={32} rx={8} fill={TEAL} />
      {line('M32 20v-9', TEAL)}
      {peg(22, 35, '4')}
      {peg(42, 35, '2')}
    </>
  ),
  classic: (
    <>
      {line('M12 50l13-14 12 12 9-18', INK, '1 6')}
      {bug(47, 21)}
    </>
  ),
  garden: (
    <>
      {bug(32, 42, 1.2)}
      <text
        x={32}
        y={21}
        textAnchor="middle"
        fontSize={17}
        fill={GOLD}
        stroke={WOOD}
        strokeWidth={0.7}
      >
        ★★★
      </text>
    </>
  ),
  safari: (
    <>
      <circle cx={28} cy={28} r={17} fill="#fffaf099" />
      {bug(28, 30)}
      {line('M40 40a17 17 0 1 0-.1.1L54 54', WOOD)}
    </>
  ),
};

export function DoorPicture({ door }: { door: Door }): ReactElement {
  return (
    <svg viewBox="0 0 64 64" width={64} height={64} aria-hidden>
      <rect width={64} height={64} rx={14} fill={door in DOORS['bug-buster'] ? GRASS : BOARD} />
      {PICTURES[door]}
    </svg>
  );
}
