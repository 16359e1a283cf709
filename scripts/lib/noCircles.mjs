// An ESLint rule. `import/no-cycle` passes over type imports, and those tie files together for a reader all the same.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

function resolve(specifier, from) {
  const base = path.resolve(path.dirname(from), specifier);

  return specifier.startsWith('.') ? [`${ base }.ts`, path.join(base, 'index.ts')].find(fs.existsSync) : undefined;
}

const knownImports = new Map();

function importsOf(file) {
  if (!knownImports.has(file)) {
    const { importedFiles } = ts.preProcessFile(fs.readFileSync(file, 'utf8'));

    knownImports.set(file, importedFiles.flatMap(({ fileName }) => resolve(fileName, file) ?? []));
  }

  return knownImports.get(file);
}

/** The files on the way from one to the other, if there is one. */
function wayBetween(from, to) {
  const ways = new Map([[from, [from]]]);

  for (const [file, way] of ways) {
    importsOf(file).filter((next) => !ways.has(next)).forEach((next) => ways.set(next, [...way, next]));
  }

  return ways.get(to);
}

export const noCircles = {
  create: (context) => ({
    'ImportDeclaration, ExportNamedDeclaration[source]'(node) {
      const imported = resolve(node.source.value, context.filename);
      const way = imported && wayBetween(imported, context.filename);

      if (way) {
        context.report({ node, message: `This import closes a circle: ${ way.map((file) => path.basename(file)).join(' → ') }` });
      }
    },
  }),
};
