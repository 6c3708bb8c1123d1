const basePath = (process.env.BASE_PATH ?? '').replace(/^\/*/, '/').replace(/\/$/, '');

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  reactStrictMode: true,
  basePath,
  env: { BASE_PATH: basePath },
  agentRules: false,
  experimental: { agentUpgrade: false },
};
