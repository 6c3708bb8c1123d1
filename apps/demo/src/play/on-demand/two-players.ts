import dynamic from 'next/dynamic';

/** Most visits play against the computer. */
export const TwoPlayers = dynamic(() => import('../TwoPlayers').then((file) => file.TwoPlayers));
