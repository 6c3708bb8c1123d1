import { button, expect, expectAccessible, open, phone, status, test } from './helpers';
import { expectSound } from './layout-audit';

test.use(phone);

const PASTED = `682 - one digit is right and in its place
614 - one digit is right but in the wrong place
206 - two digits are right but both are in the wrong place
738 - nothing is right
780 - one digit is right but in the wrong place`;

const lock = (page) => page.locator('[data-game="mastermind-puzzle"]');
const code = (page, row) => page.getByRole('group', { name: `Row ${row}` }).getByRole('textbox');
const paste = (page, text) => page.getByLabel('Paste the whole riddle').fill(text);

test('a pasted riddle fills the rows, outlasts a reload, and is solved move by move', async ({
  page,
}) => {
  await open(page, '/puzzles/?riddle');
  await paste(page, PASTED);
  await expect(page.getByText('5 rows are filled in')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(code(page, 5)).toHaveValue('780');
  await expect(code(page, 5)).toHaveAttribute('inputmode', 'numeric');
  await button(page, 'Solve it').tap();
  await expect(page.getByText('The code is 0 4 2.')).toBeInViewport();
  await expect(page.getByText('Row 4 has no correct digits.')).toBeInViewport();
  await expectSound(lock(page), 'solution');
  await expectAccessible(page);
  await button(page, 'Edit').tap();
  await expect(code(page, 1)).toHaveValue('682');
});

test('a line that is not understood is pointed out, and has no row', async ({ page }) => {
  await open(page, '/puzzles/?riddle');
  await paste(page, '682 1A0B\n614 <b>warm</b>');
  await expect(page.getByText('I could not read line 2: “614 <b>warm</b>”')).toBeVisible();
  await expect(code(page, 1)).toHaveValue('682');
  await expect(code(page, 2)).toHaveValue('');
});

test('a riddle is played with hints, and kept', async ({ page }) => {
  await open(page, '/puzzles/?riddle');
  await paste(page, PASTED);
  await button(page, 'Play it').tap();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await button(page, 'Hint').tap();
  await button(page, 'Note it').press('Enter');
  await page.reload();
  await expect(button(page, '7, ruled out')).toBeVisible();
  for (const key of ['0', '4', '2', 'Open']) await button(page, key).tap();
  await expect(status(lock(page))).toHaveText('Click! The lock opens.');
});

test('repeats are tried when nothing else fits', async ({ page }) => {
  await open(page, '/puzzles/?riddle=925.0.0_683.0.0_714.1.0_107.2.0_470.0.2&solve');
  await expect(page.getByText('The code is 7 0 7. It needed repeats.')).toBeVisible();
});

test('a riddle with no one answer has its fault named', async ({ page }) => {
  await open(page, '/puzzles/?riddle');
  const solve = async (words) => {
    await button(page, 'Solve it').tap();
    await expect(page.getByRole('status').filter({ hasText: words })).toBeInViewport();
  };
  await solve('The first row needs 2 to 8');
  await paste(page, PASTED);
  await code(page, 2).fill('61');
  await solve('Row 2: Too few digits');
  await code(page, 2).fill('');
  await solve('More than one code fits');
  await code(page, 5).fill('７ ３ ８');
  await page.getByRole('group', { name: 'Row 5' }).getByLabel('Wrong place').selectOption('1');
  await solve('Rows 3 and 5 conflict');
});

test('a failed paste leaves no stale row, and a typed row is never lost', async ({ page }) => {
  await open(page, '/puzzles/?riddle');
  await paste(page, '682 1A0B');
  await code(page, 2).fill('555');
  await paste(page, '682 1A0B ');
  await expect(code(page, 2)).toHaveValue('555');
  await paste(page, 'Something else');
  await expect(page.getByText('The rows below did not come from this text.')).toBeVisible();
  await expect(page).toHaveURL(/riddle=555\.0\.0$/);
  await paste(page, '147 0A1B');
  await expect(page).toHaveURL(/riddle=147\.0\.1$/);
  await button(page, 'Put back the earlier row').tap();
  await expect(code(page, 2)).toHaveValue('555');
});

test('a row that is all in place is the code only if the others agree', async ({ page }) => {
  for (const [rows, verdict] of [
    ['123.0.0_123.3.0', 'Rows 1 and 2 conflict'],
    ['123.3.1', 'nothing in it can be in the wrong place'],
    ['145.1.0_123.3.0', 'the code is 1 2 3'],
  ]) {
    await open(page, `/puzzles/?riddle=${rows}&solve`);
    await expect(page.getByText(verdict)).toBeVisible();
  }
});
