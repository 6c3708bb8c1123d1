import type { GetStaticProps } from 'next';
import { solverShares } from '../stats/solver-shares';

export { StatsPage as default } from '../stats/StatsPage';

export const getStaticProps: GetStaticProps = () => ({ props: { solver: solverShares() } });
