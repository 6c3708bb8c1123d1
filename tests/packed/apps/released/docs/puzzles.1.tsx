import { MastermindPuzzle } from '@games/react';

export const Lock = () => <MastermindPuzzle rules={{ length: 3, min: 0 }} level={2} />;
