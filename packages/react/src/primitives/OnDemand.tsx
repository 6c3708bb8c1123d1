import { createElement, useState, type ComponentType, type ReactElement } from 'react';
import { loadingSection } from '../messages/sections/loading';
import type { Texts } from '../messages/table';
import { useLazy, type Loader } from './use-lazy';

type Game = { texts: Texts; view: { history: readonly unknown[] } };

/** A panel whose code loads when it is first wanted. If it cannot, `failure` says so and offers to try again. */
export function useOnDemand<PanelProps>(
  load: Loader<ComponentType<PanelProps>> | false,
  { texts, view }: Game,
): { Loaded?: ComponentType<PanelProps>; failure?: ReactElement } {
  const [tries, setTries] = useState(0);
  const { loaded, failed } = useLazy(load, `${tries} ${view.history.length}`);
  if (!failed) return { Loaded: loaded };

  const { partFailed, tryAgain } = texts(loadingSection);
  const failure = (
    <div className="games-bar">
      <p role="alert">{partFailed}</p>
      <button type="button" className="games-button" onClick={() => setTries(tries + 1)}>
        {tryAgain}
      </button>
    </div>
  );
  return { failure };
}

type Props<PanelProps> = {
  load: Loader<ComponentType<PanelProps>>;
  props: PanelProps & { game: Game };
};

export function OnDemand<PanelProps extends object>({
  load,
  props,
}: Props<PanelProps>): ReactElement | null {
  const { Loaded, failure } = useOnDemand(load, props.game);
  return Loaded ? createElement(Loaded, props) : (failure ?? null);
}
