// For pages that may show any game. Each has a file of its own, since importing the library itself would load them all.
import dynamic from 'next/dynamic';

export const Mastermind = dynamic(() => import('./mastermind'));
export const MastermindPuzzle = dynamic(() => import('./puzzle'));
export const BugBuster = dynamic(() => import('./bug-buster'));
export const BugBusterSafari = dynamic(() => import('./safari'));
