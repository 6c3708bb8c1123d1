import type { ReactElement } from 'react';
import { useGardenBed } from '../garden/Board';
import { loadFieldGuide, loadHelp, useGardenLayout, type Slots } from '../garden/Layout';
import { LOOKS } from '../garden/looks';
import type { PropsOf } from '../primitives/merge-props';
import { OnDemand, type PanelLoader } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { usePars } from './Ending';
import { useSafariState } from './game';
import type { SafariReviewProps } from './SafariReview';
import { reasonsOf } from './Suspects';
import { TrialSketch } from './TrialSketch';

const loadReview: PanelLoader<SafariReviewProps> = () => import('./SafariReview');

function Review(): ReactElement {
  const pars = usePars(useSafariState(({ view }) => view));
  return <OnDemand load={loadReview} props={{ pars }} />;
}

/** The open panel. */
export function useSheet(): ReactElement | null {
  const { panel, isOver, remarks, footnote } = useSafariState((game) => ({
    panel: game.panel,
    isOver: game.view.status !== 'playing',
    remarks: game.panel === 'guide' ? reasonsOf(game) : undefined,
    footnote: game.messages.noRepeats,
  }));
  if (panel === 'help') return <OnDemand key="help" load={loadHelp} props={{ footnote }} />;
  if (panel === 'guide')
    return <OnDemand key="guide" load={loadFieldGuide} props={{ part: 'guide', remarks }} />;
  return panel === 'review' && isOver ? <Review /> : null;
}

function Layout(props: PropsOf<'div'> & Slots): ReactElement {
  return useGardenLayout(props, useSheet());
}

function Board(props: PropsOf<'div'>): ReactElement {
  const { species, trial, grid } = useSafariState(({ encounter, trial, stage }) => ({
    species: encounter?.species,
    trial,
    grid: stage.grid,
  }));
  const sketch = trial && <TrialSketch trial={trial} grid={grid} />;
  return useGardenBed(props, species && LOOKS[species], sketch);
}

/** Fits a bar, the garden and a tray to the room that there is. The help, the guide and the review open in the tray. */
export const BugBusterSafariLayout = /* @__PURE__ */ definePart<'div', Slots>(
  'BugBusterSafariLayout',
  Layout,
);

/** The garden bed, with the species that is being tried drawn over it. */
export const BugBusterSafariBoard = /* @__PURE__ */ definePart<'div'>(
  'BugBusterSafariBoard',
  Board,
);
