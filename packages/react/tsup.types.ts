import { defineConfig } from 'tsup';
import { publicEntries, shared } from './tsup.config.ts';

export default defineConfig({
  ...shared,
  entry: publicEntries,
  format: ['esm', 'cjs'],
  dts: { only: true },
});
