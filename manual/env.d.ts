/// <reference types="vite/client" />

declare module 'virtual:hooks' {
  const hooks: Record<string, import('./build/read-hooks').Hook>;
  export default hooks;
}
