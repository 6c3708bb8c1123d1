import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { generatePassword, presets } from '@games/core/mastermind';
import { expect, test } from 'vitest';

const cli = `${import.meta.dirname}/../dist/cli.js`;
const run = (args, input = '') =>
  spawnSync(process.execPath, [cli, ...args], { input, encoding: 'utf8' });

test.each(['\n', '\r\n'])('reproduces the sample run from lines ending in %j', (ending) => {
  const sample = readFileSync(`${import.meta.dirname}/fixtures/sample-run.txt`, 'utf8');
  const typed = [...sample.matchAll(/(?:>|\(y\/n\)) (.*)/g)].map((match) => match[1]);
  const { stdout, status } = run(['--secret', '89734', '--secret', '47586'], typed.join(ending));
  expect(stdout).toBe(sample);
  expect(status).toBe(0);
});

test('explains a bad guess and asks again at no cost', () => {
  const { stdout, stderr, status } = run([], '1234\n123456\n12a45\n01234\n\n');
  for (const cause of [
    'Too few',
    'Too many',
    '"a" is not',
    '0 is not in the range',
    'Nothing was',
  ]) {
    expect(stdout).toContain(cause);
  }
  expect(stdout.match(/10 guesses remaining/g)).toHaveLength(6);
  expect([status, stderr]).toEqual([0, '']);
});

test('--seed and --preset deal the game that core does, and then another', () => {
  const secret = generatePassword(presets.bullsAndCows, 'x').join('');
  const { stdout } = run(
    ['--seed', 'x', '--preset', 'bulls-and-cows'],
    `${secret}\n YES \n${secret}\n`,
  );
  expect(stdout.match(/4 digits in the range \[0-9\]/g)).toHaveLength(2);
  expect(stdout.match(/Drat!/g)).toHaveLength(1);
});

test.each([
  [['--preset', 'nope'], 'choose one of password'],
  [['--secret', '11234'], '1 is repeated'],
  [['--alphabet', 'AB'], 'unless you add --repeats'],
  [['--colour'], '--colour'],
])('%j is refused with its cause', (args, cause) => {
  expect(run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--help lists the flags', () => {
  expect(run(['--help']).stdout).toMatch(/--preset.*--seed.*--secret/s);
});

test('Ctrl+C leaves cleanly', async () => {
  const child = spawn(process.execPath, [cli]);
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(output).toContain('Thanks for playing.');
});

test('hint gives a new fact with its reason and then a guess, at no cost', () => {
  const { stdout } = run(['--secret', '89734'], '12567\nhint\n HINT\n23456\nhint\n');
  expect(stdout).toMatch(
    /Row 1 was 1 2 5 6 7: 1 correct, 0 in place\.\n.*Row 1 has 1 correct digit.*Try( \d){5}\. Of 480 codes.*Row 2 was/s,
  );
  expect(stdout.match(/9 guesses remaining/g)).toHaveLength(3);
});

test('a supposition is printed link by link', () => {
  const guesses = '12345\n23467\n61573\nhint\n' + '61573\nhint\n'.repeat(6);
  const { stdout } = run(['--seed', 'q34'], guesses);
  expect(stdout).toMatch(/\nWhat if .*\?\n( {2}.*\n)* {2}Then .*\n {2}.* So \d is .*\.\n/);
});

test('quit gives up, shows the password and offers another game', () => {
  const { stdout } = run(['--secret', '89734'], '12345\n Quit \nn\n');
  expect(stdout).toMatch(
    /Quit \nYou'll never get my treasure! The password was 8 9 7 3 4.\nWould you/,
  );
});

test('--alphabet plays a word lock, where "quit" is a guess and "/quit" gives up', () => {
  const flags = ['--alphabet', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '--length', '4', '--secret', 'salt'];
  const { stdout } = run(flags, 's4lt\nquit\n/quit\n');
  expect(stdout).toMatch(/"4" is not one of.*1 of 4 correct letters.*The password was S A L T/s);
  expect(stdout).not.toContain('digit');
  expect(run(['--alphabet', 'ABCDEa']).stderr).toContain('“a” twice');
});

test('--alphabet takes ranges, and --repeats allows the word that its refusal names it for', () => {
  const flags = ['--alphabet', 'A-Z', '--secret', 'HELLO'];
  expect(run(flags).stderr).toMatch(/L is repeated.*--repeats/);
  expect(run([...flags, '--repeats'], 'hello\n').stdout).toMatch(
    /5 letters from ABCDEFGHIJKLMNOPQRSTUVWXYZ .*Drat!/s,
  );
  expect(run(['--alphabet', 'a-c0-2+-']).stdout).toContain('from abc012+- ');
  expect(run(['--alphabet', 'Z-A']).stderr).toContain('must run upwards');
});

test('quit leaves when another game is offered', () => {
  const { stdout } = run([], 'quit\nquit\ny\n');
  expect(stdout).toMatch(/\(y\/n\) quit\nThanks for playing.\n$/);
});
