import type { ArgTypes, Decorator } from '@storybook/react-vite';
import { rootControls } from './controls';
import { showsCodeOf } from './snippet';
import { withRecovery } from './Stage';

type Shared = { argTypes: ArgTypes; decorators: Decorator[]; parameters: object };

/** What every component's stories share. `callbacks` are those that its code cannot do without. */
export function componentMeta(name: string, controls: ArgTypes, callbacks?: string[]): Shared {
  return {
    argTypes: { ...rootControls, ...controls },
    decorators: [withRecovery],
    parameters: showsCodeOf(name, callbacks),
  };
}
