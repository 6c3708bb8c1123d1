export { DailyPage as default } from '../daily/DailyPage';
