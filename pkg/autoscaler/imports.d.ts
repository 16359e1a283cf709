declare module '*.yaml?all' {
  const words: object;

  export default words;
}

declare module '*?source' {
  const source: string;

  export default source;
}
