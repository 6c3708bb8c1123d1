import { createContext, useContext } from 'react';
import type { PlayMessages } from '../../messages/sections/bug-buster';
import { insideRoot } from '../../primitives/Frame';
import type { ClassOf } from '../../primitives/part';
import type { BugBusterGame } from '../use-bug-buster';
import type { Garden } from '../use-garden';

/** What every part can reach. */
export type Scene = { game: BugBusterGame; classOf: ClassOf };

/** As much of it as the safari shares. */
export type GardenScene = { game: Garden & { messages: PlayMessages }; classOf: ClassOf };

export const SceneContext = /* @__PURE__ */ createContext<Scene | undefined>(undefined);

export function useScene(part: string): Scene {
  return insideRoot(useContext(SceneContext), 'BugBuster', part);
}
