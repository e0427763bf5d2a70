import ts from "typescript";

const OPTIONS = {
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  module: ts.ModuleKind.Node16,
  target: ts.ScriptTarget.ES2022,
  types: ["node"],
};

/** Holds the SDK that `file` exports as `keelson` against the one that it exports as `official`. */
export function compareTypes(file: string) {
  const program = ts.createProgram([file], OPTIONS);
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file)!;
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

  const exportsOf = (scope, prefix = "") =>
    checker.getExportsOfModule(scope).flatMap((symbol) => {
      const [name, target] = [prefix + symbol.name, resolved(symbol)];
      const isNamespace = target.flags & ts.SymbolFlags.Module && !(target.flags & ts.SymbolFlags.Class);
      return isNamespace ? exportsOf(target, `${name}.`) : [[name, target]];
    });
  const sdks = checker.getExportsOfModule(checker.getSymbolAtLocation(source)!);
  const [ours, theirs] = ["keelson", "official"].map(
    (name) => new Map<string, ts.Symbol>(exportsOf(resolved(sdks.find((each) => each.name === name)))),
  );
  const ownMembers = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : []).filter(
      (member) => !member.declarations![0].getSourceFile().fileName.includes("@pulumi/pulumi/"),
    );

  /** What we lack; where their value does not fit our type; and where ours does not fit theirs. */
  const result = { missing: [] as string[], refused: [] as string[], wider: [] as string[], compared: 0 };
  /** Their interfaces that do not fit ours as a whole. */
  const unassignable: string[] = [];
  for (const [name, theirSymbol] of theirs) {
    if (!ours.has(name)) {
      result.missing.push(name);
      continue;
    }
    if (theirSymbol.flags & ts.SymbolFlags.Interface) {
      const [our, their] = [ours.get(name)!, theirSymbol].map((symbol) => checker.getDeclaredTypeOfSymbol(symbol));
      if (!checker.isTypeAssignableTo(their, our)) unassignable.push(name);
    }
    for (const theirMember of ownMembers(theirSymbol)) {
      const place = `${name}.${theirMember.name}`;
      const ourMember = checker.getDeclaredTypeOfSymbol(ours.get(name)!).getProperty(theirMember.name);
      if (!ourMember) {
        result.missing.push(place);
        continue;
      }
      const [our, their] = [ourMember, theirMember].map((member) => checker.getTypeOfSymbol(member));
      result.compared++;
      if (!checker.isTypeAssignableTo(their, our)) result.refused.push(place);
      if (!checker.isTypeAssignableTo(our, their)) result.wider.push(place);
    }
  }
  const errors = ts
    .getPreEmitDiagnostics(program, source)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
  return { ...result, unassignable, errors };
}
