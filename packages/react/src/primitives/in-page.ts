import { createContext, type Context } from 'react';

/** False while a custom element is out of the page. Its game then rests, and keeps its state. */
export const InPage: Context<boolean> = /* @__PURE__ */ createContext(true);
