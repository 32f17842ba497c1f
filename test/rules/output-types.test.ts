import ts from 'typescript';
import { expect, it } from 'vitest';

const FORBIDDEN =
  /approv|waive|overrid|cancel|regist|enrol+(?!ments)|reschedul|(?<!cr)edit|blame|fault|culprit|responsib|remed|propos|suggest|correct|^fix$|action|should|resolution/i;

/** The name of every field, at any depth, of some exported types. */
function fieldsOf(roots) {
  const program = ts.createProgram(Object.keys(roots), {
    allowImportingTsExtensions: true,
    noEmit: true,
    types: [],
    lib: ['lib.es5.d.ts'],
  });
  const checker = program.getTypeChecker();
  const [seen, fields] = [new Set(), new Set()];
  function visit(type) {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(visit);
    if (checker.isArrayType(type)) return checker.getTypeArguments(type).forEach(visit);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (checker.getIndexInfosOfType(type).length > 0) fields.add('any action');
    for (const field of type.getProperties()) {
      fields.add(field.name);
      visit(checker.getTypeOfSymbol(field));
    }
  }
  for (const [path, name] of Object.entries(roots)) {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
    visit(checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name)));
  }
  return [...fields];
}

it('no report has a field that could approve, waive, cancel, edit, blame or propose a change', () => {
  const fields = fieldsOf({ 'src/domain/report.ts': 'Report', 'src/domain/lint.ts': 'LintReport' });
  expect(fields).toEqual(expect.arrayContaining(['recommendation', 'compared', 'quote', 'minGrade', 'evidence']));
  expect(fields.filter((field) => FORBIDDEN.test(field))).toEqual([]);
});
