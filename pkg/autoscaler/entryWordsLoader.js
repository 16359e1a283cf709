// A webpack loader. The whole dashboard waits for an extension's words, so the entry script has only those that it shows itself.
const { dump, load } = require('js-yaml');

const SECTIONS = ['column', 'menu', 'broken', 'tab', 'form', 'overview'];

module.exports = function entryWordsLoader(text) {
  const { autoscalerUi: all, ...ofTheShell } = load(text);

  return dump({ ...ofTheShell, autoscalerUi: Object.fromEntries(SECTIONS.map((section) => [section, all[section]])) });
};
