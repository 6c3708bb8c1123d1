import { LIMITS, sizeOf } from './size.ts';

for (const [name, limit] of Object.entries(LIMITS))
  console.log(`${name}: ${await sizeOf(name)} B, of ${limit}`);
