declare module 'virtual:coach-worker' {
  const source: string;
  export default source;
}
