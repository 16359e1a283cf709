// The SFC compiler needs TypeScript itself to resolve the types that `defineProps` imports.
require('@vue/compiler-sfc').registerTS(() => require('typescript'));

module.exports = require('@vue/vue3-jest');
