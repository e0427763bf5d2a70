/** Prints the programs in a package's `cases` folder, which the tests run, as the examples of its rules. */
import path from "node:path";
import { readFolder } from "@keelson/model";
import { format } from "prettier";
import ts from "typescript";

export interface Case {
  rule: string;
  /** What sets it apart from the rule's other cases. */
  title?: string;
  program: string;
  /** The declarations that the program needs. */
  helpers: string;
}

export async function readCases(folder: string): Promise<Case[]> {
  const sources = new Map(
    [...readFolder(folder, "cases/**/*.ts")].map(([file, text]) => [
      file,
      ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true),
    ]),
  );
  const cases = [...sources].flatMap(([file, source]) => {
    const supports = [path.posix.dirname(file), "cases"].map((place) => sources.get(`${place}/support.ts`));
    const helpers = [...new Set([...supports.reverse(), source])].flatMap(
      (each) => each?.statements.filter(isHelper) ?? [],
    );
    const exported = source.statements.find(ts.isExportAssignment)?.expression;
    return methodsIn(exported).map(async ({ name, body }): Promise<Case> => {
      const [rule = "", title] = (name as ts.StringLiteral).text.split(/: (.*)/s);
      const program = body && ts.isBlock(body) ? body.getText().slice(1, -1) : (body?.getText() ?? "");
      const needed = neededBy(program, helpers).map((helper) => helper.getText().replace(/^export /, ""));
      return { rule, title, program: await formatted(program), helpers: await formatted(needed.join("\n\n")) };
    });
  });
  return Promise.all(cases);
}

function methodsIn(node: ts.Node | undefined): { name: ts.PropertyName; body?: ts.Node }[] {
  if (node && ts.isSatisfiesExpression(node)) return methodsIn(node.expression);
  if (!node || !ts.isObjectLiteralExpression(node)) return [];
  return node.properties.flatMap((each): ReturnType<typeof methodsIn> => {
    if (ts.isMethodDeclaration(each)) return [each];
    return ts.isPropertyAssignment(each) && ts.isArrowFunction(each.initializer)
      ? [{ name: each.name, body: each.initializer.body }]
      : [];
  });
}

function isHelper(statement: ts.Statement): boolean {
  return ts.isFunctionDeclaration(statement) || ts.isVariableStatement(statement);
}

function neededBy(program: string, helpers: readonly ts.Statement[]): ts.Statement[] {
  const nameOf = (helper: ts.Statement): string | undefined =>
    (ts.isVariableStatement(helper)
      ? helper.declarationList.declarations[0]
      : (helper as ts.FunctionDeclaration)
    )?.name?.getText();
  const texts = new Set([program]);
  for (const text of texts) {
    // A word after a dot or before a colon is a property's name.
    const words = new Set(text.replace(/"[^"]*"/g, "").match(/(?<![\w$]|[^.]\.)[\w$]+\b(?!:)/g));
    for (const helper of helpers) if (words.has(nameOf(helper) ?? "")) texts.add(helper.getText());
  }
  return helpers.filter((helper) => texts.has(helper.getText()));
}

async function formatted(code: string): Promise<string> {
  return (await format(code, { parser: "typescript", printWidth: 88 })).trimEnd();
}
