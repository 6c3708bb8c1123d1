import type { ComponentType } from 'react';
import type { Loader } from '../../primitives/use-lazy';
import type { FieldGuideProps } from '../habits/FieldGuide';
import type { GardenHelpProps } from '../help/GardenHelp';

export const loadFieldGuide: Loader<ComponentType<FieldGuideProps>> = () =>
  import('../habits/FieldGuide');

export const loadHelp: Loader<ComponentType<GardenHelpProps>> = () => import('../help/GardenHelp');
