/**
 * Fits a package's written source to the code generated for another plugin version. The compiler says what each part
 * needs, so no list of needs can go stale.
 */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { lines, literal } from "@keelson/model";
import ts from "typescript";
import { withoutExtension } from "../build/layout";
import { type Analysis, analyse, isBarrel, isKnowledge, type Part } from "./parts";

export interface Omission {
  /** Such as `checks/network/ports`. */
  module: string;
  /** Otherwise it has lost only some of its rules. */
  isWhole: boolean;
  cause: string;
}

/** Rewrites the written files in `folder`. `plugin` names the version in messages, such as `the nomad plugin 2.2.1`. */
export function prune(folder: string, plugin: string): Omission[] {
  const src = path.join(folder, "src");
  const analysis = analyse(folder);
  const { written, unfit } = analysis;
  const barrels = written.filter((file) => !isKnowledge(src, file) && isBarrel(file));
  const working = barrels.filter((file) => valueSources(file, analysis).some((source) => !unfit.has(source)));
  const stillLoaded = new Set(working.flatMap((file) => sourcesOf(file, analysis)));

  return written.flatMap((file): Omission[] => {
    const parts = [...unfit.keys()].filter((part) => part.getSourceFile() === file);
    const cause = unfit.get(parts[0] ?? file);
    if (cause === undefined || working.includes(file)) return [];
    const module = withoutExtension(path.relative(src, file.fileName)).replaceAll(path.sep, "/");
    const isWhole = !isKnowledge(src, file);
    const message = `${module.replace(/\/index$/, "")} is not available for ${plugin}. ${cause}`;
    const text = isWhole ? standIn(file, analysis, message, stillLoaded.has(file)) : without(file, parts);
    writeFileSync(file.fileName, text);
    return [{ module, isWhole, cause }];
  });
}

function exportsOf(file: ts.SourceFile, { checker }: Analysis): { name: string; target: ts.Symbol }[] {
  const module = checker.getSymbolAtLocation(file);
  return (module ? checker.getExportsOfModule(module) : []).map((symbol) => ({
    name: symbol.name,
    target: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
  }));
}

/** The files that declare a module's exports, of one kind or of any. */
function sourcesOf(file: ts.SourceFile, analysis: Analysis, kind = ts.SymbolFlags.All): ts.SourceFile[] {
  return exportsOf(file, analysis)
    .filter(({ target }) => target.flags & kind)
    .flatMap(({ target }) => target.declarations?.map((declaration) => declaration.getSourceFile()) ?? []);
}

function valueSources(file: ts.SourceFile, analysis: Analysis): ts.SourceFile[] {
  return sourcesOf(file, analysis, ts.SymbolFlags.Value);
}

/**
 * A module with the same names, so that a program compiles and reaches the message. It throws when it is imported, or,
 * if a module that works has to load it, when one of its names is used.
 */
function standIn(file: ts.SourceFile, analysis: Analysis, message: string, isLoaded: boolean): string {
  const refusal = `throw new Error(${literal(message)});`;
  return lines(
    ts.getShebang(file.text),
    !isLoaded && refusal,
    ...exportsOf(file, analysis).flatMap(({ name, target }) => [
      Boolean(target.flags & ts.SymbolFlags.Value) && `export const ${name}: any = function () { ${refusal} };`,
      `export type ${name}<_First = any, _Second = any> = any;`,
    ]),
    "export {};",
  );
}

function without(file: ts.SourceFile, parts: Part[]): string {
  const omitting: ts.TransformerFactory<ts.SourceFile> = (context) => {
    const visit = (node: ts.Node): ts.Node | undefined =>
      parts.includes(node) ? undefined : ts.visitEachChild(node, visit, context);
    return (root) => ts.visitEachChild(root, visit, context);
  };
  const [pruned = file] = ts.transform(file, [omitting]).transformed;
  return `${ts.createPrinter().printFile(pruned)}export {};\n`;
}
