// Runs a command with the build tools' telemetry off. A script, because `NAME=1 command` fails on Windows.
// With --errors-only, output is shown only if the command fails.
import { spawnSync } from 'node:child_process';

const errorsOnly = process.argv[2] === '--errors-only';
const { status, stdout, stderr } = spawnSync(process.argv.slice(errorsOnly ? 3 : 2).join(' '), {
  shell: true,
  stdio: errorsOnly ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  env: {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: '1',
    NEXT_TELEMETRY_DISABLED: '1',
    // `npm run --silent` would pass its silence on, and hide why the command failed.
    npm_config_loglevel: 'notice',
  },
});
if (errorsOnly && status !== 0) console.error(`${stdout}${stderr}`);
process.exit(status ?? 1);
