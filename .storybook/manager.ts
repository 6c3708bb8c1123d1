import { addons } from 'storybook/manager-api';
import { theme } from '../manual/support/theme';

addons.setConfig({ theme });
