// `npm i @games/react@git+…` installs the repository's root, which stands in for that package.
// This builds it there. Under pnpm the root is just the workspace, and Turborepo does the building.
import { execSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  execSync('npm run prepack', { cwd: 'packages/react', stdio: 'inherit' });
}
