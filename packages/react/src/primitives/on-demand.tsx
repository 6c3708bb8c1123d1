import { useContext, useEffect, useState, type ReactElement } from 'react';
import { loadingSection } from '../messages/sections/loading';
import { PlainButton } from './Button';
import { SurroundingsContext, type Surroundings } from './context';
import { useAnyGame } from './game';
import type { LazyPanel } from './lazy-panel';
import { useLazy, type Loader } from './use-lazy';

export type PanelLoader<Props = object> = Loader<LazyPanel<Props>>;

type OnDemand = {
  /** The panel, once its code has come. */
  panel?: ReactElement;
  /** If it has not, what says so and offers to try again. */
  failure?: ReactElement;
};

/** A panel whose code loads when it is first wanted. */
export function useOnDemand<Props extends object>(
  load: PanelLoader<Props> | false,
  props: Props,
): OnDemand {
  const surroundings = useContext(SurroundingsContext) as Surroundings;
  const { turns, keepFocus, messages } = useAnyGame(({ view, store }) => ({
    turns: view.history.length,
    keepFocus: store.actions.keepFocus,
    messages: store.wording.texts(loadingSection),
  }));
  const [tries, setTries] = useState(0);
  const { loaded: Panel, failures } = useLazy(load, `${tries} ${turns}`);
  // A panel that arrives late takes the place of the button that asked for it.
  useEffect(keepFocus, [keepFocus, Panel]);
  if (Panel) return { panel: <Panel {...props} surroundings={surroundings} /> };
  if (!failures) return {};

  // A browser may remember a failed import for as long as the page lives.
  const hasRetried = tries > 0 && failures > 1;
  const failure = (
    <div className="games-bar">
      <p role="alert">
        {messages.partFailed} {hasRetried && messages.reloadPage}
      </p>
      <PlainButton onClick={() => setTries(tries + 1)}>{messages.tryAgain}</PlainButton>
    </div>
  );
  return { failure };
}

export function OnDemand<Props extends object>({
  load,
  props,
}: {
  load: PanelLoader<Props>;
  props: Props;
}): ReactElement | null {
  const { panel, failure } = useOnDemand(load, props);
  return panel ?? failure ?? null;
}
