import { par } from '@games/core/internal';
import { useMemo, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { gardenSection } from '../messages/sections/garden';
import { OnDemand } from '../primitives/OnDemand';
import { Figures, HelpOffer, Tool } from '../primitives/tray';
import type { Loader } from '../primitives/use-lazy';
import { LOOKS } from '../bug-buster/habits/looks';
import { HopSteps } from '../bug-buster/parts/Hops';
import { Layout } from '../bug-buster/tray/Layout';
import { loadFieldGuide, loadHelp } from '../bug-buster/tray/loaders';
import { After, Tools } from '../bug-buster/tray/Tools';
import type { SafariReviewProps } from './SafariReview';
import { Score } from './Score';
import { reasonsOf, Suspects } from './Suspects';
import { TrialSketch } from './TrialSketch';
import type { SafariGame, SafariScene } from './use-safari';

type Props = SafariScene & { ending: ReactNode };

const COACH = 'M9 18h6m-5 3h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z';

const loadReview: Loader<ComponentType<SafariReviewProps>> = () => import('./SafariReview');

const usePars = (view: SafariGame['view']): readonly number[] =>
  useMemo(() => (view.status === 'playing' ? [] : par(view)), [view]);

function Controls(scene: SafariScene): ReactElement {
  const { game, classOf } = scene;
  return (
    <>
      <Suspects {...scene} />
      <div className="games-watch">
        {/* Before the first move there is one hop, and nothing to step through. */}
        {game.offersHelp ? <HelpOffer {...scene} /> : <HopSteps {...scene} />}
        <button {...game.getWatchProps()} className={classOf('button')} data-primary="" />
      </div>
      <Tools {...scene} hasGuide>
        {game.coach && (
          <Tool
            icon={COACH}
            classOf={classOf}
            aria-pressed={game.coaching}
            onClick={game.toggleCoaching}
          >
            {game.texts(gardenSection).coachTool}
          </Tool>
        )}
      </Tools>
    </>
  );
}

function Ending({ ending, pars, ...scene }: Props & SafariReviewProps): ReactElement {
  const { view, messages, canRestart } = scene.game;
  const caught = view.bugs.filter((bug) => bug.caught).length;
  const { caughtFigure, parFigure } = messages;
  return (
    <>
      <Figures
        figures={[
          [`${caught}/${view.rules.bugs}`, caughtFigure],
          [view.score, scene.game.texts(gardenSection).scoreFigure],
          [pars.reduce((sum, points) => sum + points, 0), parFigure],
        ]}
      />
      <After {...scene} ending={ending} canRestart={canRestart} hasReview />
    </>
  );
}

export function SafariLayout({ ending, ...scene }: Props): ReactElement {
  const { game } = scene;
  const { view, encounter, messages } = game;
  const isOver = view.status !== 'playing';
  const pars = usePars(view);
  const guide = {
    ...scene,
    part: 'guide' as const,
    remarks: reasonsOf(game),
    onClose: () => game.showPanel(),
  };
  const sheets = {
    guide: <OnDemand key="guide" load={loadFieldGuide} props={guide} />,
    help: (
      <OnDemand key="help" load={loadHelp} props={{ ...scene, footnote: messages.noRepeats }} />
    ),
    review: isOver && <OnDemand key="review" load={loadReview} props={{ ...scene, pars }} />,
    more: undefined,
  };
  return (
    <Layout
      {...scene}
      isOver={isOver}
      look={encounter && LOOKS[encounter.species]}
      sketch={game.trial && <TrialSketch trial={game.trial} grid={view.rules} />}
      score={<Score game={game} />}
      sheet={game.panel && sheets[game.panel]}
    >
      {isOver ? <Ending {...scene} ending={ending} pars={pars} /> : <Controls {...scene} />}
    </Layout>
  );
}
