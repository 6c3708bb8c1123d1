import type { GetStaticProps } from 'next';
import { getStaticProps as getCatalogue } from '../../languages/static-props';
import { translated } from '../../languages/translated';
import { solverShares } from '../../stats/solver-shares';
import { StatsPage } from '../../stats/StatsPage';

export { getStaticPaths } from '../../languages/static-props';
export default translated(StatsPage);

export const getStaticProps: GetStaticProps = async (context) => {
  const { props } = await getCatalogue(context);
  return { props: { ...props, solver: solverShares() } };
};
