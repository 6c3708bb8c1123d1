import type { ReactElement, ReactNode } from 'react';
import { gardenSection } from '../../messages/sections/garden';
import { OnDemand } from '../../primitives/OnDemand';
import { Figures, HelpOffer } from '../../primitives/tray';
import type { Scene } from '../parts/context';
import { loadGuidePanel } from '../parts/Guide';
import { HopStrip } from '../parts/Hops';
import { BugBusterScore, offersAnother } from '../parts/Panels';
import { Layout } from './Layout';
import { loadFieldGuide, loadHelp } from './loaders';
import { After, Tools } from './Tools';

type Props = Scene & { ending: ReactNode };

function Ending({ ending, ...scene }: Props): ReactElement {
  const { game } = scene;
  const { score, history, rules, species } = game.view;
  const messages = game.texts(gardenSection);
  const figures: [ReactNode, string][] = [
    [score, messages.scoreFigure],
    [`${history.length}/${rules.maxTurns}`, messages.movesFigure],
  ];
  if (game.coach) figures.push([game.help.hints, messages.hintsFigure(game.help.hints)]);
  return (
    <>
      {species && (
        <div className="games-reveal" aria-live="polite">
          <OnDemand load={loadGuidePanel} props={{ ...scene, piece: 'species' as const }} />
        </div>
      )}
      <Figures figures={figures} />
      <After
        {...scene}
        ending={ending}
        canRestart={offersAnother(game)}
        hasReview={game.stage.leavesTrail || (game.coach && history.length > 0)}
      />
    </>
  );
}

/** Bug Buster as it is without `children`. */
export function BugBusterLayout({ ending, ...scene }: Props): ReactElement {
  const { game } = scene;
  const isOver = game.view.status !== 'playing';
  const hasGuide = !isOver && game.view.rules.species.length > 0;
  const onClose = game.panel === 'guide' ? (): void => game.showPanel() : undefined;
  const guide = hasGuide && (
    <OnDemand
      key="guide"
      load={loadFieldGuide}
      props={{ ...scene, onClose, part: 'guide' as const }}
    />
  );
  const sheets = {
    guide,
    help: <OnDemand key="help" load={loadHelp} props={scene} />,
    review: isOver && (
      <OnDemand key="review" load={loadGuidePanel} props={{ ...scene, piece: 'review' as const }} />
    ),
    more: undefined,
  };
  return (
    <Layout
      {...scene}
      isOver={isOver}
      score={<BugBusterScore />}
      sheet={game.panel && sheets[game.panel]}
      spare={guide}
    >
      {isOver ? (
        <Ending {...scene} ending={ending} />
      ) : (
        <>
          <HelpOffer {...scene} />
          <HopStrip {...scene} />
          <Tools {...scene} hasGuide={hasGuide} />
        </>
      )}
    </Layout>
  );
}
