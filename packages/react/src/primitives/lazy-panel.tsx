import type { ComponentType, ReactElement } from 'react';
import { SurroundingsContext, type Surroundings } from './context';

export type LazyPanel<Props> = ComponentType<Props & { surroundings: Surroundings }>;

/** A panel that loads on demand is bundled alone, with its own copy of the context, so the store comes as a prop. */
export function lazyPanel<Props extends object>(Panel: ComponentType<Props>): LazyPanel<Props> {
  return function Loaded({ surroundings, ...props }): ReactElement {
    return (
      <SurroundingsContext.Provider value={surroundings}>
        <Panel {...(props as Props)} />
      </SurroundingsContext.Provider>
    );
  };
}
