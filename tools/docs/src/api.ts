import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** Where the reference is kept. */
export const API_PAGE = 'docs/api.md';

const INTRO = `# API reference

Every export of every subpath, drawn from the source's own comments by \`npm run docs\`. Your editor has the full types. For how the parts fit, see [embedding](embedding.md) and [homebrew](homebrew.md).`;

/** Each public subpath, and the source file behind it. */
function entryPoints(): [subpath: string, file: string][] {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')) as {
    compilerOptions: { paths: Record<string, [string]> };
  };
  return Object.entries(compilerOptions.paths).flatMap(([subpath, [file]]) => {
    const names = subpath.endsWith('*') ? readdirSync(file.split('*')[0] ?? '').sort() : [''];
    return names.map((name): [string, string] => [
      subpath.replace('*', name),
      file.replace('*', name),
    ]);
  });
}

const cell = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

/** `name(a, b?)` for what can be called, from its declaration. */
function usage(name: string, declaration: ts.Node | undefined): string {
  if (!declaration || !ts.isFunctionLike(declaration)) return name;
  const parameters = declaration.parameters.map((parameter) => {
    const type = parameter.type?.getText().match(/\w+/)?.[0] ?? 'options';
    const called = ts.isIdentifier(parameter.name)
      ? parameter.name.text
      : type.replace(/^./, (first) => first.toLowerCase());
    const optional = parameter.questionToken ?? parameter.initializer;
    return `${parameter.dotDotDotToken ? '…' : ''}${called}${optional ? '?' : ''}`;
  });
  return `${name}(${parameters.join(', ')})`;
}

/** For a token made by `defineEvent` or the like: its kind and id, and what it says it is about. */
function tokenOf(
  declaration: ts.Declaration | undefined,
): { id: string; about: string } | undefined {
  const made = declaration && ts.isVariableDeclaration(declaration) && declaration.initializer;
  if (!made || !ts.isCallExpression(made)) return undefined;
  const kind = /^define(\w+)$/.exec(made.expression.getText())?.[1]?.toLowerCase();
  const [first, second] = made.arguments;
  if (!kind || !first) return undefined;
  const details = [first, second].find((each) => each && ts.isObjectLiteralExpression(each));
  const about = details
    ?.getChildAt(1)
    .getChildren()
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => name.getText() === 'about')?.initializer;
  const text = [about, second].find((each) => each && ts.isStringLiteralLike(each));
  const id = ts.isStringLiteralLike(first) ? ` \`${first.text}\`` : '';
  return { id: `${kind}${id}`, about: (text as ts.StringLiteralLike | undefined)?.text ?? '' };
}

function rowsOf(checker: ts.TypeChecker, exported: ts.Symbol): string[] {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const said = (each: ts.Symbol): string =>
    ts.displayPartsToString(each.getDocumentationComment(checker));
  const [declaration] = symbol.declarations ?? [];
  const token = tokenOf(declaration);
  const { flags } = symbol;
  const kind =
    token?.id ??
    (flags & ts.SymbolFlags.Function
      ? 'function'
      : flags & ts.SymbolFlags.Class
        ? 'class'
        : flags & ts.SymbolFlags.Value
          ? 'value'
          : 'type');
  const row = (name: string, sort: string, about: string): string =>
    `| \`${name}\` | ${sort} | ${cell(about)} |`;

  // Of an interface only the functions are listed: its data is best read in an editor.
  const members = [...(symbol.members?.values() ?? [])].flatMap((member) => {
    const [own] = member.declarations ?? [];
    if (!own || /^(#|__)/.test(member.name) || !said(member)) return [];
    if (ts.getCombinedModifierFlags(own) & ts.ModifierFlags.NonPublicAccessibilityModifier)
      return [];
    const callable = [own, ts.isPropertySignature(own) && own.type].find(
      (node) => node && ts.isFunctionLike(node) && !ts.isGetAccessor(node),
    );
    if (!callable && !(flags & ts.SymbolFlags.Class)) return [];
    return row(
      usage(`${exported.name}.${member.name}`, callable || undefined),
      'member',
      said(member),
    );
  });
  return [
    row(usage(exported.name, declaration), kind, said(symbol) || (token?.about ?? '')),
    ...members,
  ];
}

/** The reference, as the sources have it now. Run it from the root of the checkout. */
export function apiReference(): string {
  const entries = entryPoints();
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();

  const sections = entries.map(([subpath, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
    const exports = checker.getExportsOfModule(module as ts.Symbol);
    const rows = exports
      .sort((one, other) => (one.name.toLowerCase() < other.name.toLowerCase() ? -1 : 1))
      .flatMap((each) => rowsOf(checker, each));
    // Left to itself, prettier would pad every row to the longest.
    return [
      `## ${subpath}\n`,
      '<!-- prettier-ignore -->',
      '| name | kind | about |',
      '| --- | --- | --- |',
      ...rows,
    ].join('\n');
  });
  return `${[INTRO, ...sections].join('\n\n')}\n`;
}
