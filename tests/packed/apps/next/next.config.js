export default {
  output: 'export',
  reactStrictMode: true,
  agentRules: false,
  experimental: { agentUpgrade: false },
};
