import { createContext, useContext } from 'react';
import { insideRoot } from '../../shared/Frame';
import type { ClassOf } from '../../shared/part';
import type { BugBusterGame } from '../use-bug-buster';

/** What every part can reach. */
export type Scene = { game: BugBusterGame; classOf: ClassOf };

export const SceneContext = /* @__PURE__ */ createContext<Scene | undefined>(undefined);

export function useScene(part: string): Scene {
  return insideRoot(useContext(SceneContext), 'BugBuster', part);
}
