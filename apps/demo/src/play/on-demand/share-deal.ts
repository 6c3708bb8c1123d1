import dynamic from 'next/dynamic';

/** Nothing of it is needed before a game ends. */
export const ShareDeal = dynamic(() => import('../ShareDeal').then((file) => file.ShareDeal));
