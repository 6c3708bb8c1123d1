/// <reference types="vite/client" />

declare module 'virtual:api' {
  const api: import('./build/read-api').Api;
  export default api;
}
