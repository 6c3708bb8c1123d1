import type { ReactElement } from 'react';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { useMastermindState } from './game';

function Treasure(props: PropsOf<'svg'>): ReactElement {
  const open = useMastermindState(({ view }) => view.status === 'won');
  const own = { className: 'games-treasure', viewBox: '0 -8 120 100', 'aria-hidden': true };
  return (
    <svg
      {...mergeProps<'svg'>({ ...own, 'data-part': 'treasure', 'data-open': flag(open) }, props)}
    >
      {open && (
        <path
          className="games-rays"
          d="M60 52 2 44l4-13zM60 52 14 16l10-10zM60 52 38-3l13-4zM60 52 69-7l13 4zM60 52 96 6l10 10zM60 52l54-21 4 13z"
        />
      )}
      <g stroke="var(--_chest-line, #3b2412)" strokeWidth="2.5" strokeLinejoin="round">
        {open && (
          <>
            <path d="m22 50 6-32q32-12 64 0l6 32" fill="var(--_chest, #5e3718)" />
            <g className="games-gold" fill="var(--_treasure, #ffd254)">
              <path d="M25 52a9 9 0 0 1 12-11 10 10 0 0 1 15-7 10 10 0 0 1 17 0 10 10 0 0 1 14 7 9 9 0 0 1 12 11" />
              <path d="m60 35 7 6-7 8-7-8z" fill="var(--_gem, #4fd1c0)" />
              <path
                d="m11 16 2 7 7 2-7 2-2 7-2-7-7-2 7-2zm96-12 2 7 7 2-7 2-2 7-2-7-7-2 7-2z"
                stroke="none"
                fill="var(--_treasure, #f0b01c)"
              />
            </g>
          </>
        )}
        <path d="M20 50h80v32q0 5-5 5H25q-5 0-5-5z" fill="var(--_chest, #a8642c)" />
        {!open && <path d="M20 50v-8q0-20 20-20h40q20 0 20 20v8z" fill="var(--_chest, #c27c3a)" />}
        <path
          d={open ? 'M31 50h9v37h-9zm49 0h9v37h-9z' : 'M31 24l9-2v65h-9zm49-2 9 2v63h-9z'}
          fill="var(--_gold, #e9b949)"
        />
        <path
          d={open ? 'M51 50h18v12q-9 9-18 0z' : 'M51 43h18v19q-9 9-18 0z'}
          fill="var(--_gem, #ffd254)"
        />
        <path d="M60 54v6" strokeLinecap="round" strokeWidth="4" />
      </g>
    </svg>
  );
}

/** The chest, which opens on a win. */
export const MastermindTreasure = /* @__PURE__ */ definePart<'svg'>('MastermindTreasure', Treasure);
