import ts from 'typescript';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createProgram } from '../../src/cli/program.ts';
import { ROUTES } from '../../src/server/routes.ts';

// Users' programs rely on every line of these snapshots. A release may add to them (`vitest -u`), but takes nothing
// away, and makes nothing required.

const asFile = (lines) => `${lines.toSorted().join('\n')}\n`;

function libraryLines() {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const program = ts.createProgram(['src/index.ts'], options);
  const checker = program.getTypeChecker();
  const isOwn = ({ declarations }) =>
    !declarations?.every((node) => node.getSourceFile().fileName.includes('typescript/lib'));
  const mark = (symbol) => (symbol.flags & ts.SymbolFlags.Optional ? '?' : '');

  function argumentsOf(name, type) {
    const parameters = type.getCallSignatures().flatMap((signature) => signature.parameters);
    return parameters.flatMap((parameter) =>
      checker
        .getPropertiesOfType(checker.getNonNullableType(checker.getTypeOfSymbol(parameter)))
        .filter(isOwn)
        .map((option) => `${name}({ ${option.name}${mark(option)} })`),
    );
  }
  function membersOf(name, type) {
    const members = (type.isUnion() ? type.types : [type]).flatMap((part) => checker.getPropertiesOfType(part));
    return members
      .filter((member) => isOwn(member) && !member.name.startsWith('#'))
      .flatMap((member) => [
        `${name}.${member.name}${mark(member)}`,
        ...argumentsOf(`${name}.${member.name}`, checker.getTypeOfSymbol(member)),
      ]);
  }
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile('src/index.ts')));
  const lines = exported.flatMap((alias) => {
    const [{ name }, symbol] = [alias, checker.getAliasedSymbol(alias)];
    if (symbol.flags & ts.SymbolFlags.Function)
      return [`${name}()`, ...argumentsOf(name, checker.getTypeOfSymbol(symbol))];
    return [name, ...membersOf(name, checker.getDeclaredTypeOfSymbol(symbol))];
  });
  return [...new Set(lines)];
}

function commandLines(command, parent = []) {
  const path = [...parent, command.name()];
  const choices = ({ argChoices }) => (argChoices ? ` (${argChoices.join(', ')})` : '');
  const usage = command.registeredArguments.map(
    (argument) =>
      `${argument.name()}${argument.variadic ? '...' : ''}${argument.required ? '' : '?'}${choices(argument)}`,
  );
  const flags = command.options.map(
    (option) => `${option.flags}${choices(option)}${option.mandatory ? ' required' : ''}`,
  );
  return [
    [...path, ...usage].join(' '),
    ...flags.map((flag) => [...path, flag].join(' ')),
    ...command.commands.flatMap((child) => commandLines(child, path)),
  ];
}

function fieldsOf(schema, io) {
  if (typeof schema !== 'object') return schema ? [schema] : [];
  const whole = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  const resolved = (part) => (part.$ref ? whole.$defs[part.$ref.split('/').pop()] : part);
  const { properties = {}, required = [], items } = resolved(whole);
  if (items) return Object.keys(resolved(items).properties).map((name) => `[].${name}`);
  return Object.keys(properties).map((name) => `${name}${required.includes(name) ? '' : '?'}`);
}

function routeLines({ method, path, access, query, body, response }) {
  const route = `${path} ${method.toUpperCase()}`;
  return [
    `${route} (${access})`,
    ...fieldsOf(query, 'input').map((field) => `${route} query ${field}`),
    ...fieldsOf(body, 'input').map((field) => `${route} body ${field}`),
    ...fieldsOf(response, 'output').map((field) => `${route} gives ${field}`),
  ];
}

test('the library keeps its exports, their members and their options', async () => {
  await expect(asFile(libraryLines())).toMatchFileSnapshot('library.txt');
});

test('the command keeps its subcommands, arguments and flags', async () => {
  await expect(asFile(commandLines(await createProgram(undefined)))).toMatchFileSnapshot('commands.txt');
});

test('the server keeps its routes, and what they take and give', async () => {
  await expect(asFile(Object.values(ROUTES).flatMap(routeLines))).toMatchFileSnapshot('routes.txt');
});
