// A lesson as it is watched: one move for a plain step, and for a supposition the pencilled fact,
// each link, and the clash. A move holds all that is to be drawn, so a UI need not reason.
import type { Position } from '../check';
import type { Fact } from '../fact';
import {
  allSymbols,
  isAt,
  isIn,
  isOut,
  learn,
  mayBeAt,
  nothingKnown,
  opposite,
  placesOf,
  type Known,
} from './known';
import { sameFact } from './offers';
import { needsCounting, partsOf, type Step } from './step';

/** How a peg on a past row is drawn during a move. */
export type DrawnPeg = {
  readonly mark?: 'out' | 'in' | 'not-here' | 'here';
  /** Its symbol is in, which `not-here` alone does not say. */
  readonly isIn?: boolean;
  /** The mark is only in pencil. */
  readonly supposed?: boolean;
};

export type HintMove = {
  /** A plain step, or the three parts of a supposition. Later releases may add kinds. */
  readonly kind: 'step' | 'suppose' | 'link' | 'clash';
  /** For a link, the link. Otherwise the step that the move belongs to. */
  readonly step: Step;
  /** It only counts, for the next move to conclude from. */
  readonly isCounting?: boolean;
  /** The rows to light, from 1. */
  readonly turns: readonly number[];
  /** The row that the supposition breaks. */
  readonly brokenTurn?: number;
  /** By row, and then by place. */
  readonly pegs: readonly (readonly DrawnPeg[])[];
  /** By place, the symbol that is known or supposed to be there. */
  readonly code: readonly ((DrawnPeg & { readonly symbol: number }) | null)[];
  /** Facts that the move uses, and that its sentence and its row do not show. */
  readonly recalls: readonly { readonly fact: Fact; readonly supposed?: boolean }[];
  /** What is proved once the move has been seen. */
  readonly tells: readonly Fact[];
};

type Scene = Pick<HintMove, 'kind' | 'step' | 'isCounting' | 'turns' | 'brokenTurn' | 'tells'> & {
  uses: readonly Fact[];
  pencilled: readonly Fact[];
};

function scenesOf(step: Step): Scene[] {
  const { reason, proves, turns, uses = [] } = step;
  if (reason.pattern !== 'suppose' || !reason.chain || !reason.clash) {
    const plain = { kind: 'step', pencilled: [], turns, uses } as const;
    const told = partsOf(step).map((tells) => ({
      ...plain,
      tells,
      step: { ...step, proves: tells },
    }));
    return needsCounting(step) ? [{ ...plain, step, tells: [], isCounting: true }, ...told] : told;
  }

  let pencilled = proves.map(opposite);
  const scenes: Scene[] = [{ kind: 'suppose', step, pencilled, turns: [], uses: [], tells: [] }];
  for (const link of reason.chain.flatMap(scenesOf)) {
    pencilled = [...pencilled, ...link.tells];
    scenes.push({ ...link, kind: 'link', pencilled, tells: [] });
  }
  const { turn, uses: counted } = reason.clash;
  const broken = turn ? { turns: [turn], brokenTurn: turn } : { turns: [] };
  return [...scenes, { kind: 'clash', step, pencilled, uses: counted, tells: proves, ...broken }];
}

export const countMoves = (step: Step): number => scenesOf(step).length;

/** Where a symbol cannot be only because of another's place, that is drawn just in the rows being read. */
function lookOf(
  known: Known,
  stated: readonly Fact[],
  { symbol, place, isLit }: { symbol: number; place: number; isLit: boolean },
): DrawnPeg {
  if (isAt(known, symbol, place)) return { mark: 'here' };
  if (isOut(known, symbol)) return { mark: 'out' };
  const isSaid = stated.some((fact) => sameFact(fact, { kind: 'not-at', symbol, place }));
  if (!mayBeAt(known, symbol, place) && (isLit || isSaid))
    return { mark: 'not-here', ...(isIn(known, symbol) && { isIn: true }) };
  return isIn(known, symbol) ? { mark: 'in' } : {};
}

function draw({ uses, pencilled, ...move }: Scene, inked: Fact[], position: Position): HintMove {
  const { rules, history } = position;
  const inInk = learn(nothingKnown(rules), inked);
  const inPencil = learn(inInk, pencilled);
  const pegs = history.map(({ guess }, row) =>
    guess.map((symbol, hole): DrawnPeg => {
      const peg = { symbol, place: hole + 1, isLit: move.turns.includes(row + 1) };
      const [sure, drawn] = [
        lookOf(inInk, inked, peg),
        lookOf(inPencil, [...inked, ...pencilled], peg),
      ];
      const isSure = sure.mark === drawn.mark && sure.isIn === drawn.isIn;
      return isSure ? sure : { ...drawn, supposed: true };
    }),
  );

  const code = placesOf(inInk).map((place) => {
    const symbol = allSymbols(inInk).find((each) => isAt(inPencil, each, place));
    if (symbol === undefined) return null;
    return { symbol, mark: 'here', supposed: !isAt(inInk, symbol, place) } as const;
  });

  // A sentence that compares two rows has no room for what it allows for.
  const isOnShow = (fact: Fact): boolean =>
    move.turns.length === 1 &&
    move.turns.some((turn) => {
      const { guess } = history[turn - 1]!;
      return 'place' in fact ? guess[fact.place - 1] === fact.symbol : guess.includes(fact.symbol);
    });
  const recalls = uses
    .filter((fact) => !isOnShow(fact))
    .map((fact) => ({
      fact,
      ...(pencilled.some((other) => sameFact(fact, other)) && { supposed: true }),
    }));
  return { ...move, pegs, code, recalls };
}

/** What the steps take as given is on the board from the start, and what each proves stays there. */
export function movesOf(steps: readonly Step[], position: Position): HintMove[] {
  const proved = steps.flatMap(({ proves }) => proves);
  const inked = steps
    .flatMap(({ uses = [] }) => uses)
    .filter((fact) => !proved.some((other) => sameFact(fact, other)));
  return steps.flatMap((step) => {
    inked.push(...(step.uses ?? []));
    return scenesOf(step).map((scene) => {
      // A supposition's pencil is still on the board at its clash.
      if (scene.kind === 'step') inked.push(...scene.tells);
      const move = draw(scene, inked, position);
      if (scene.kind === 'clash') inked.push(...scene.tells);
      return move;
    });
  });
}
