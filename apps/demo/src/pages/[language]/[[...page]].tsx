// Every page in every language but English, whose pages are the files beside this folder.
import type { GetStaticPaths, GetStaticProps } from 'next';
import dynamic from 'next/dynamic';
import type { ComponentType, ReactElement } from 'react';
import { PREFIXED_LANGUAGES, type Catalogue } from '../../languages/catalogue';
import { GameLanguage } from '../../languages/GameLanguage';
import { readCatalogue } from '../../languages/read-catalogue';
import { solverShares } from '../../stats/solver-shares';
import type { StatsProps } from '../../stats/StatsPage';

const PAGES: Record<string, ComponentType<StatsProps>> = {
  '': dynamic(() => import('../../home/Home').then((page) => page.Home)),
  daily: dynamic(() => import('../../daily/DailyPage').then((page) => page.DailyPage)),
  mastermind: dynamic(() =>
    import('../../play/MastermindPage').then((page) => page.MastermindPage),
  ),
  puzzles: dynamic(() => import('../../puzzles/PuzzlesPage').then((page) => page.PuzzlesPage)),
  solver: dynamic(() => import('../../play/SolverPage').then((page) => page.SolverPage)),
  challenge: dynamic(() =>
    import('../../challenge/ChallengePage').then((page) => page.ChallengePage),
  ),
  'bug-buster': dynamic(() =>
    import('../../play/BugBusterPage').then((page) => page.BugBusterPage),
  ),
  garden: dynamic(() => import('../../garden/GardenPage').then((page) => page.GardenPage)),
  safari: dynamic(() => import('../../play/SafariPage').then((page) => page.SafariPage)),
  stats: dynamic(() => import('../../stats/StatsPage').then((page) => page.StatsPage)),
  playground: dynamic(() =>
    import('../../playground/PlaygroundPage').then((page) => page.PlaygroundPage),
  ),
};

type Params = { language: string; page?: string[] };
type Props = { page: string; catalogue: Required<Catalogue> } & Partial<StatsProps>;

export const getStaticPaths: GetStaticPaths<Params> = () => ({
  paths: PREFIXED_LANGUAGES.flatMap((language) =>
    Object.keys(PAGES).map((page) => ({ params: { language, page: page ? [page] : [] } })),
  ),
  fallback: false,
});

export const getStaticProps: GetStaticProps<Props, Params> = async ({ params }) => {
  const { language, page: [page = ''] = [] } = params as Params;
  const catalogue = await readCatalogue(language);
  return { props: { page, catalogue, ...(page === 'stats' && { solver: solverShares() }) } };
};

export default function TranslatedPage({ page, catalogue, ...props }: Props): ReactElement {
  const Page = PAGES[page] as ComponentType<Partial<StatsProps>>;
  return (
    <GameLanguage catalogue={catalogue.games}>
      <Page {...props} />
    </GameLanguage>
  );
}
