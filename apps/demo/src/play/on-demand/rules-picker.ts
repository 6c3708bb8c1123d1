import dynamic from 'next/dynamic';
import type { RulesPicker as Picker } from '../../rules/RulesPicker';

/** It is needed only once a player reaches for the modes. */
export const RulesPicker = dynamic(() =>
  import('../../rules/RulesPicker').then((file) => file.RulesPicker),
) as typeof Picker;
