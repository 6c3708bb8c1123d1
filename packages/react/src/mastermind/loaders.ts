import type { CoachProps } from '../coach/panel';
import type { PanelLoader } from '../primitives/on-demand';

export const loadCoach: PanelLoader<CoachProps> = () => import('../coach/CoachPanel');
export const loadCodesLeft: PanelLoader = () => import('../coach/CodesLeft');
