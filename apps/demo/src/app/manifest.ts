import type { MetadataRoute } from 'next';

export const dynamic = 'force-static';

// Addresses are relative to the manifest, so they hold under any base path.
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'games: Mastermind and Bug Buster',
    short_name: 'games',
    description: 'A password to crack and a bug to catch, new every day.',
    start_url: './daily/',
    scope: './',
    display: 'standalone',
    background_color: '#f6eddb',
    theme_color: '#f6eddb',
    icons: [192, 512].map((size) => ({
      src: `./icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
}
