import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const file = path.join(import.meta.dirname, "programs/typed.cts");
const options = {
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  module: ts.ModuleKind.Node16,
  target: ts.ScriptTarget.ES2022,
  types: ["node"],
};
const program = ts.createProgram([file], options);
const checker = program.getTypeChecker();

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const child = (symbol, name) => resolved(checker.getExportsOfModule(symbol).find((each) => each.name === name));

function typesOf(sdk) {
  const root = child(checker.getSymbolAtLocation(program.getSourceFile(file)!), sdk);
  const scopes = {
    "": root,
    "input.": child(child(root, "types"), "input"),
    "output.": child(child(root, "types"), "output"),
  };
  const found = new Map<string, ts.Type>();
  for (const [prefix, scope] of Object.entries(scopes)) {
    for (const symbol of checker.getExportsOfModule(scope)) {
      if (resolved(symbol).flags & ts.SymbolFlags.Type)
        found.set(prefix + symbol.name, checker.getDeclaredTypeOfSymbol(resolved(symbol)));
    }
  }
  return found;
}

test("each member that both versions have is assignable both ways", () => {
  const [ours, theirs] = [typesOf("keelson"), typesOf("official")];
  const own = (type) =>
    type
      .getProperties()
      .filter((member) => !member.declarations[0].getSourceFile().fileName.includes("@pulumi/pulumi/"));
  const different: string[] = [];
  let compared = 0;
  for (const [name, theirType] of theirs) {
    for (const theirMember of ours.has(name) ? own(theirType) : []) {
      const ourMember = ours.get(name)!.getProperty(theirMember.name);
      if (!ourMember) continue;
      const [our, their] = [ourMember, theirMember].map((member) => checker.getTypeOfSymbol(member));
      compared++;
      if (!checker.isTypeAssignableTo(our, their) || !checker.isTypeAssignableTo(their, our))
        different.push(`${name}.${theirMember.name}`);
    }
  }
  // Plugin 13 removed three fields from the type inside this one.
  expect(different).toEqual(["ClusterSync.nodes"]);
  expect(compared).toBeGreaterThan(4000);
});

test("a program that mixes both SDKs, readonly arrays and suggested values compiles", () => {
  const problems = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});
