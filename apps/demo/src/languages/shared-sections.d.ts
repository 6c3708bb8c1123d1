/** A catalogue's shared sections. See compile-loader.cjs. */
declare module '*.json?shared' {
  const texts: unknown;
  export default texts;
}
