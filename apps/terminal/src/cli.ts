#!/usr/bin/env node
import { main } from './main';
import { HELP, parseOptions } from './options';
import { openTerminal } from './terminal';

const options = parseOptions(process.argv.slice(2));
if (!options.ok) {
  console.error(`${options.error}\nTry --help.`);
  process.exitCode = 2;
} else if (options.value.help) {
  console.log(HELP);
} else {
  const terminal = openTerminal();
  await main(options.value, terminal);
  terminal.close();
}
