/** Divides a package's written source into parts that can be left out, and finds those that no longer compile. */
import path from "node:path";
import { InputError } from "@keelson/model";
import ts from "typescript";

/** An imported or exported name, an item of a list of rules, any other top-level statement, or a whole file. */
export type Part = ts.Node;

export interface Analysis {
  checker: ts.TypeChecker;
  written: ts.SourceFile[];
  /** Each part that does not fit the generated code, or uses one that does not, with the first cause. */
  unfit: Map<Part, string>;
}

/** Rules and simulations stand alone. Any other module works only as a whole. */
export function isKnowledge(src: string, { fileName }: ts.SourceFile): boolean {
  return /^(checks|simulation)[\\/]/.test(path.relative(src, fileName));
}

/** Whether a file only gathers the exports of others. */
export function isBarrel({ statements }: ts.SourceFile): boolean {
  return statements.every((statement) => ts.isExportDeclaration(statement) && statement.moduleSpecifier);
}

export function analyse(folder: string): Analysis {
  const src = path.join(folder, "src");
  const program = programOf(folder);
  const checker = program.getTypeChecker();
  const own = program.getRootFileNames().flatMap((name) => program.getSourceFile(name) ?? []);
  const written = own.filter(({ fileName }) => !/^generated[\\/]/.test(path.relative(src, fileName)));
  const partAt = (node: ts.Node): Part =>
    isKnowledge(src, node.getSourceFile()) || isBarrel(node.getSourceFile())
      ? smallestPart(node)
      : node.getSourceFile();

  const users = new Map<Part, Set<Part>>();
  const visit = (node: ts.Node): void => {
    for (const declaration of ts.isIdentifier(node) ? declarationsOf(node, checker) : []) {
      if (!written.includes(declaration.getSourceFile())) continue;
      users.set(partAt(declaration), (users.get(partAt(declaration)) ?? new Set()).add(partAt(node)));
    }
    node.forEachChild(visit);
  };
  written.forEach(visit);

  const unfit = new Map<Part, string>();
  for (const file of own) {
    for (const diagnostic of program.getSemanticDiagnostics(file)) {
      if (!written.includes(file)) {
        throw new InputError(`The code for this schema does not compile. ${file.fileName}: ${causeOf(diagnostic)}`);
      }
      const part = partAt(nodeAt(file, diagnostic.start ?? 0));
      // A missing module takes each name that comes from it.
      for (const each of [part, ...namesIn(part)]) if (!unfit.has(each)) unfit.set(each, causeOf(diagnostic));
    }
  }
  // A map's iteration reaches the entries that are added during it.
  for (const [part, cause] of unfit) {
    for (const user of users.get(part) ?? []) if (!unfit.has(user)) unfit.set(user, cause);
  }
  return { checker, written, unfit };
}

function programOf(folder: string): ts.Program {
  const file = path.join(folder, "tsconfig.json");
  const config: unknown = ts.readConfigFile(file, (name) => ts.sys.readFile(name)).config;
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder, undefined, file);
  return ts.createProgram(fileNames, options);
}

function smallestPart(node: ts.Node): Part {
  const outward: ts.Node[] = [];
  for (let each = node; !ts.isSourceFile(each); each = each.parent) outward.push(each);
  for (const each of outward.toReversed()) {
    if (ts.isFunctionLike(each) || ts.isClassLike(each)) break;
    if (ts.isImportSpecifier(each) || ts.isExportSpecifier(each) || ts.isArrayLiteralExpression(each.parent))
      return each;
  }
  return outward.at(-1) ?? node;
}

function namesIn(part: Part): readonly ts.Node[] {
  const names = ts.isImportDeclaration(part)
    ? part.importClause?.namedBindings
    : ts.isExportDeclaration(part) && part.exportClause;
  return names && "elements" in names ? names.elements : [];
}

/** What a name stands for. One that is imported stands for its import, and that for the export. */
function declarationsOf(name: ts.Identifier, checker: ts.TypeChecker): ts.Node[] {
  const { parent } = name;
  // A member is reached through its object, which has its own name.
  if (ts.isPropertyAccessExpression(parent) && parent.name === name && !isModule(parent.expression, checker)) return [];
  if (ts.isPropertyAssignment(parent) && parent.name === name) return [];
  const symbol = ts.isShorthandPropertyAssignment(parent)
    ? checker.getShorthandAssignmentValueSymbol(parent)
    : checker.getSymbolAtLocation(name);
  if (!symbol) return [];
  const targets = symbol.flags & ts.SymbolFlags.Alias ? [symbol, checker.getAliasedSymbol(symbol)] : [symbol];
  return targets.flatMap(({ declarations = [] }) => declarations);
}

function isModule(expression: ts.Expression, checker: ts.TypeChecker): boolean {
  return checker.getSymbolAtLocation(expression)?.declarations?.some(ts.isNamespaceImport) ?? false;
}

function nodeAt(node: ts.Node, position: number): ts.Node {
  const child = node.forEachChild((each) => (each.pos <= position && position < each.end ? each : undefined));
  return child ? nodeAt(child, position) : node;
}

function causeOf({ messageText }: ts.Diagnostic): string {
  const [text = ""] = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n");
  const module = /^Cannot find module '[./]*(.*?)'/.exec(text)?.[1];
  const property = /(?:^Property '|, (?:and|but) ')(\w+)' does not exist/.exec(text)?.[1];
  return module || property ? `It has no ${module ?? `property ${property}`}.` : text.replace(/'\{.*?\}'/g, "'{…}'");
}
