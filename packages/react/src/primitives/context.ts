import { createContext, useContext } from 'react';
import type { GameStore } from './game-store';
import { useEffectBeforePaint } from './use-store';

/** Your own classes for the elements inside the parts. They are added to ours. */
export type ClassNames = {
  [Name in 'row' | 'hole' | 'peg' | 'clue' | 'key' | 'cell' | 'bug' | 'button']?:
    string | undefined;
};

/** What a root gives to everything inside it. It stays the same through play. */
export type Surroundings = {
  /** Which parts belong inside, by the start of their names. */
  family: string;
  store?: GameStore<unknown>;
  classNames?: ClassNames;
  /** The panels that a part has taken it upon itself to show. The root shows the others. */
  placed: Set<string>;
};

export const SurroundingsContext = /* @__PURE__ */ createContext<Surroundings | undefined>(
  undefined,
);

/** The store of the root around a part. With no `family`, any game's will do. */
export function useGameStore<Store>(family?: string, user = `A part of ${family}`): Store {
  const found = useContext(SurroundingsContext);
  if (found?.store && (family ?? found.family) === found.family) return found.store as Store;
  throw new Error(`${user} must be inside <${family}> or <${family}Root>.`);
}

/** Marks an element that has a class of the host's, so that our rules give way to it. */
export const yours = (className?: string): string | undefined =>
  className && `games-yours ${className}`;

/** Our class for an element, and the host's. */
type ClassOf = (name: keyof ClassNames, more?: string) => string;

export function useClassOf(): ClassOf {
  const classNames = useContext(SurroundingsContext)?.classNames;
  return (name, more) =>
    [`games-${name}`, more, yours(classNames?.[name])].filter(Boolean).join(' ');
}

/** For a part that shows a panel. */
export function usePlace(panel: string): void {
  const placed = useContext(SurroundingsContext)?.placed;
  useEffectBeforePaint(() => {
    placed?.add(panel);
    return () => void placed?.delete(panel);
  });
}

export const useIsPlaced = (panel: string): boolean =>
  !!useContext(SurroundingsContext)?.placed.has(panel);

/** Once the game is over, a tray is the ending, status and all. An ending part inside it is only its content. */
export const InTray = /* @__PURE__ */ createContext(false);
