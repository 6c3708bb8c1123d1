import { createElement, useState, type ComponentType, type ReactElement } from 'react';
import * as english from '../locales/english';
import { withDefaults } from './messages';
import { useLazy, type Loader } from './use-lazy';

type Props<PanelProps> = {
  load: Loader<ComponentType<PanelProps>>;
  props: PanelProps & { game: { messages: object; view: { history: readonly unknown[] } } };
};

/** A panel whose code loads when it is first shown. If it cannot, the player is told and can try again. */
export function OnDemand<PanelProps extends object>({
  load,
  props,
}: Props<PanelProps>): ReactElement | null {
  const [tries, setTries] = useState(0);
  const { messages, view } = props.game;
  const { loaded, failed } = useLazy(load, `${tries} ${view.history.length}`);
  if (loaded) return createElement(loaded, props);
  if (!failed) return null;
  const { partFailed, tryAgain } = withDefaults(english.loading, messages);
  return (
    <div className="games-bar">
      <p role="alert">{partFailed}</p>
      <button type="button" className="games-button" onClick={() => setTries(tries + 1)}>
        {tryAgain}
      </button>
    </div>
  );
}
