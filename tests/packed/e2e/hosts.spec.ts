import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { button, expect, guess, test, vault } from '../../../apps/demo/e2e/helpers';
import { repository } from './shell';

const installed = () => `${process.env.PACKED_FOLDER}/vite/node_modules/@games/react/dist`;

async function renderUnderPreact(page) {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { h, render } from 'preact';
        import { Mastermind } from '${installed()}/index.js';
        render(h(Mastermind, { secret: '89734', className: 'narrow', classNames: { key: 'red' } }), document.body);`,
      resolveDir: repository,
    },
    absWorkingDir: repository,
    alias: { react: 'preact/compat' },
    bundle: true,
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
}

test('under Preact, a win keeps the focus in the game', async ({ page }) => {
  await renderUnderPreact(page);
  await guess(page, '12345', '89734');
  await expect(page.locator('[data-part="ending"]')).toBeFocused();
});

for (const order of ['before', 'after']) {
  test(`loaded ${order} a host's layers, styles.layer.css beats its reset and loses to its utilities`, async ({
    page,
  }) => {
    const host = `@layer theme, base, components, utilities;
      @layer base { * { border: 0 solid; padding: 0 } }
      @layer utilities { .narrow { max-width: 320px } .red { color: rgb(255, 0, 0) } }`;
    const sheets = [readFileSync(`${installed()}/styles.layer.css`, 'utf8'), host];
    for (const content of order === 'before' ? sheets : sheets.reverse())
      await page.addStyleTag({ content });
    await renderUnderPreact(page);
    await expect(vault(page)).toHaveCSS('width', '320px');
    await expect(button(page, '1')).toHaveCSS('color', 'rgb(255, 0, 0)');
    await expect(button(page, '1')).toHaveCSS('border-top-width', '1px');
  });
}
