import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

// Each catalogue is a language of the site.
const catalogues = new URL('src/languages/catalogues/', import.meta.url);
const languages = readdirSync(catalogues).map((file) => [
  file.replace('.json', ''),
  JSON.parse(readFileSync(new URL(file, catalogues), 'utf8')).language.name,
]);

// The games' own languages, which may be more than the site's.
const locales = dirname(createRequire(import.meta.url).resolve('@games/react/locales/en'));
const gameLanguages = readdirSync(locales).flatMap((file) => /^(\w\w)\.js$/.exec(file)?.[1] ?? []);

const basePath = (process.env.BASE_PATH ?? '').replace(/^\/*/, '/').replace(/\/$/, '');

const LEFT_OUT = './src/site/left-out.ts';

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  reactStrictMode: true,
  basePath,
  env: {
    BASE_PATH: basePath,
    SITE_URL: process.env.SITE_URL ?? 'http://localhost:3000',
    LANGUAGES: JSON.stringify(Object.fromEntries(languages)),
    GAME_LANGUAGES: gameLanguages.join(),
  },
  turbopack: {
    rules: {
      '**/catalogues/*.json': {
        loaders: [fileURLToPath(new URL('src/languages/compile-loader.cjs', import.meta.url))],
        as: '*.js',
      },
    },
    resolveAlias: {
      'use-intl/format-message': 'use-intl/format-message/format-only',
      // Next matches rewrites with this, and an exported site has none.
      'next/dist/compiled/path-to-regexp': { browser: LEFT_OUT },
      // Every browser that the games support has what Next's pages take from these.
      '../build/polyfills/polyfill-module': LEFT_OUT,
    },
  },
  // Left to Node, it would be run without that alias when pages are exported.
  transpilePackages: ['use-intl'],
  // `pnpm typecheck` checks the site. Here it would make every start wait for declaration files.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // It finds links to the App Router, which the site does not use.
    clientRouterFilter: false,
    // A chunk that is minified whole compresses better.
    turbopackMinifyBeforeChunking: false,
  },
};
