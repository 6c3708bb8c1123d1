export { StatsPage as default } from '../stats/StatsPage';
