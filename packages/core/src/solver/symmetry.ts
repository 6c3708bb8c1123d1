import type { Code } from '../mastermind/code';
import type { Space } from './space';

/** Takes place `p` from place `order[p]` and renames the symbols. An unseen symbol has the name -1. */
export type Relabelling = { readonly order: readonly number[]; readonly names: readonly number[] };

/** More than this many cost more to test than they save. Any subset is sound. */
const MOST_RELABELLINGS = 240;

function orders(length: number): number[][] {
  if (length === 0) return [[]];
  const last = length - 1;
  return orders(last).flatMap((rest) =>
    Array.from({ length }, (_, shift) => [
      ...rest.slice(0, last - shift),
      last,
      ...rest.slice(last - shift),
    ]),
  );
}

/** Before any guess, every relabelling is a symmetry. The identity comes first. */
export function allRelabellings({ length, symbols }: Space): Relabelling[] {
  const names = new Array<number>(symbols).fill(-1);
  return orders(length).map((order) => ({ order, names }));
}

/** Keeps the relabellings that can turn `from` into `to`, and fills in the names which that needs. */
export function narrow(
  relabellings: readonly Relabelling[],
  from: Code,
  to: Code = from,
): Relabelling[] {
  return relabellings.flatMap(({ order, names: known }) => {
    const names = [...known];
    const fits = to.every((name, place) => {
      const symbol = from[order[place]!]!;
      if (names[symbol] === -1 && !names.includes(name)) names[symbol] = name;
      return names[symbol] === name;
    });
    return fits ? [{ order, names }] : [];
  });
}

/**
 * Tells guesses that are worth trying from those that have a lower twin, which is just as good.
 * Guesses are twins under a relabelling that fixes all earlier guesses.
 */
type TwinFilter = {
  length: number;
  repeats: boolean;
  /** Masks of the symbols that are in no candidate, and of those never guessed. Each set can be swapped freely. */
  dead: number;
  unseen: number;
  /** Empty when there is no symmetry left to use. */
  relabellings: readonly Relabelling[];
};

const lowestBit = (mask: number): number => mask & -mask;

export function twinFilter(
  { length, symbols, repeats }: Space,
  symmetries: readonly Relabelling[],
  liveSymbols: number,
): TwinFilter {
  const dead = ((1 << symbols) - 1) & ~liveSymbols;
  const unseen =
    liveSymbols &
    symmetries[0]!.names.reduce(
      (mask, name, symbol) => (name < 0 ? mask | (1 << symbol) : mask),
      0,
    );
  const stride = Math.ceil(symmetries.length / MOST_RELABELLINGS);
  const tried = stride > 1 ? symmetries.filter((_, index) => index % stride === 0) : symmetries;
  const hasTwins = tried.length > 1 || dead !== lowestBit(dead) || unseen !== lowestBit(unseen);
  return { length, repeats, dead, unseen, relabellings: hasTwins ? tried : [] };
}

/** Whether the symbols that `used` takes from `pool` are the lowest in it. */
function takesLowest(used: number, pool: number): boolean {
  const firstSkipped = lowestBit(pool & ~used);
  return firstSkipped === 0 || (used & pool) < firstSkipped;
}

/** False when every code made of the symbols in the mask `used` has a lower twin. */
export function keepsSymbols({ repeats, dead, unseen }: TwinFilter, used: number): boolean {
  return (
    takesLowest(used, unseen) &&
    (repeats ? (used & dead & ~lowestBit(dead)) === 0 : takesLowest(used, dead))
  );
}

/** Scratch: the name that each unseen symbol of a code has been given. */
const given = /* @__PURE__ */ new Int8Array(10);

function mapsLower(
  { length, repeats, dead, unseen }: TwinFilter,
  code: number,
  { order, names }: Relabelling,
): boolean {
  let spareDead = dead;
  let spareUnseen = unseen;
  let met = 0;
  for (let place = 0; place < length; place++) {
    const symbol = (code >>> (4 * order[place]!)) & 15;
    const bit = 1 << symbol;
    let image = names[symbol]!;
    if (dead & bit) {
      image = 31 - Math.clz32(lowestBit(spareDead));
      if (!repeats) spareDead &= spareDead - 1;
    } else if (unseen & bit) {
      if (!(met & bit)) {
        given[symbol] = 31 - Math.clz32(lowestBit(spareUnseen));
        spareUnseen &= spareUnseen - 1;
        met |= bit;
      }
      image = given[symbol]!;
    }
    const own = (code >>> (4 * place)) & 15;
    if (image !== own) return image < own;
  }
  return false;
}

/** `code` is packed as in `Space.places`. */
export function keepsGuess(filter: TwinFilter, code: number): boolean {
  const { relabellings } = filter;
  for (let index = 0; index < relabellings.length; index++)
    if (mapsLower(filter, code, relabellings[index]!)) return false;
  return true;
}
