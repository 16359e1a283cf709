// Tests get their words from english.ts.
export const loadWords = async() => {};
