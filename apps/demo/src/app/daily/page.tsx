import type { Metadata } from 'next';

export { DailyPage as default } from '../../daily/DailyPage';

export const metadata: Metadata = {
  title: 'Daily puzzles',
  description:
    'One password to crack and one bug to catch, the same for everyone and new every day.',
};
