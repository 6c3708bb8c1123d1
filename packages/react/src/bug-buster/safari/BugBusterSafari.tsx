import { forwardRef, type ReactElement } from 'react';
import { Frame, Status, type FrameProps } from '../../shared/Frame';
import { GiveUp } from '../../shared/GiveUp';
import { mergeProps } from '../../shared/merge-props';
import { classesFrom, type ClassOf } from '../../shared/part';
import { FieldGuide } from '../habits/FieldGuide';
import { clickOnCard, GardenBed } from '../parts/Board';
import { HopStrip } from '../parts/Hops';
import { Bag } from './Bag';
import { LOOKS } from './looks';
import { Reasons, Suspects } from './Suspects';
import { useSafari, type SafariGame, type SafariOptions } from './use-safari';

type RootProps = Omit<FrameProps, 'children'>;
type Scene = { game: SafariGame; classOf: ClassOf };

export type BugBusterSafariProps = SafariOptions & RootProps;

function Score({ game: { view, encounter, messages } }: Pick<Scene, 'game'>): ReactElement {
  const number = encounter ? view.bugs.indexOf(encounter) + 1 : view.bugNumber;
  return (
    <dl className="games-score" data-part="score">
      <div>
        <dt>{messages.bugLabel}</dt>
        <dd>{messages.bugCount(number, view.rules.bugs)}</dd>
      </div>
      <div>
        <dt>{messages.worthLabel}</dt>
        <dd>{encounter?.points ?? view.worth}</dd>
      </div>
      <div>
        <dt>{messages.scoreLabel}</dt>
        <dd data-score={view.score}>{view.score}</dd>
      </div>
    </dl>
  );
}

function Choices({ game, classOf }: Scene): ReactElement {
  const { messages } = game;
  return (
    <>
      <Suspects game={game} classOf={classOf} />
      <div className="games-tools" data-part="tools">
        {game.coach && !game.readOnly && (
          <button
            type="button"
            className={classOf('button')}
            aria-pressed={game.oddsShown}
            onClick={game.toggleOdds}
          >
            {messages.showOdds}
          </button>
        )}
        <GiveUp game={game} classOf={classOf} />
      </div>
    </>
  );
}

/** Shows a safari from `useSafari`, for when you need its state as well. */
export const BugBusterSafariRoot = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  RootProps & { game: SafariGame }
>(function BugBusterSafariRoot({ game, ...props }, ref): ReactElement {
  const scene = { game, classOf: classesFrom(props.classNames) };
  const { encounter, messages } = game;
  const playing = game.view.status === 'playing';
  return (
    <Frame
      props={props}
      getRootProps={(own) => game.getRootProps(mergeProps<'div'>(clickOnCard(game), own))}
      rootRef={ref}
    >
      <div className="games-layout">
        <Score game={game} />
        <GardenBed {...scene} look={encounter && LOOKS[encounter.species]} />
        <div className="games-side">
          <div className="games-watch">
            <HopStrip {...scene} />
            {playing && (
              <button
                {...game.getWatchProps()}
                className={scene.classOf('button')}
                data-primary=""
              />
            )}
          </div>
          <Status game={game} props={{}} />
          {!playing && props.ending}
          {!playing && game.canRestart && (
            <div className="games-ending" data-part="ending">
              <button
                {...game.getRestartProps()}
                className={scene.classOf('button')}
                data-primary=""
              >
                {messages.playAgain}
              </button>
            </div>
          )}
          {playing ? <Choices {...scene} /> : <Bag {...scene} />}
        </div>
        {playing && (
          <div className="games-extra" data-part="guide">
            <Reasons game={game} />
            <FieldGuide rules={game.view.rules} messages={messages} />
            <p className="games-aside">{messages.noRepeats}</p>
          </div>
        )}
      </div>
    </Frame>
  );
});

/**
 * Five bugs, each with a secret habit: watch another hop, or swat. It works with no props.
 * @example <BugBusterSafari coach />
 */
export const BugBusterSafari = /* @__PURE__ */ forwardRef<HTMLDivElement, BugBusterSafariProps>(
  function BugBusterSafari(props, ref): ReactElement {
    return <BugBusterSafariRoot {...props} game={useSafari(props)} ref={ref} />;
  },
);
