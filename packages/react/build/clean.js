// tsup's own `clean` would let its parallel builds delete each other's output.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
