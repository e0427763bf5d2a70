/** Reads what a written module exports, with its doc comments, through the compiler. */
import path from "node:path";
import ts from "typescript";
import { highlight } from "./highlight";
import { type Span, spansOf } from "./prose";

export interface Declaration {
  name: string;
  kind: "function" | "class" | "type" | "constant";
  description: Span[];
  /** Of a function, a constructor, or a type that has no members. */
  signature?: Span[];
  /** Highlighted, and so already escaped. */
  example?: string;
  members: Member[];
}

export interface Member {
  /** With the type's name, such as `ServerArgs.overrides.port`. */
  path: string;
  type: Span[];
  isRequired: boolean;
  description: Span[];
}

/** `modules` are files of the package in `folder`. Functions and classes come before the types that they take. */
export function readDeclarations(folder: string, modules: readonly string[]): Declaration[][] {
  const { config } = ts.readConfigFile(path.join(folder, "tsconfig.json"), (file) => ts.sys.readFile(file)) as {
    config: unknown;
  };
  const program = ts.createProgram(modules, ts.parseJsonConfigFileContent(config, ts.sys, folder).options);
  const checker = program.getTypeChecker();
  return modules.map((file) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.Node) as ts.Symbol;
    const exported = checker.getExportsOfModule(module).map((symbol) => ({
      isValue: !symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration),
      symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    }));
    const reader = new Reader(
      checker,
      exported.map(({ symbol }) => symbol),
    );
    return exported
      .filter(({ symbol }) => isPublic(symbol))
      .map(({ symbol, isValue }) => reader.declaration(symbol, isValue))
      .sort((a, b) => Number(a.kind === "type") - Number(b.kind === "type") || a.name.localeCompare(b.name, "en"));
  });
}

function isPublic(symbol: ts.Symbol): boolean {
  const [node] = symbol.declarations ?? [];
  if (!node || node.getSourceFile().fileName.includes("/node_modules/")) return false;
  const isHidden = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !isHidden && !symbol.getJsDocTags().some(({ name }) => name === "internal");
}

class Reader {
  private readonly names: ReadonlySet<string>;
  /** The compiler dissolves a named union that is inside another. */
  private readonly unions: { name: string; members: readonly ts.Type[] }[];

  constructor(
    private readonly checker: ts.TypeChecker,
    exported: readonly ts.Symbol[],
  ) {
    this.names = new Set(exported.map(({ name }) => name));
    this.unions = exported
      .filter(({ flags }) => flags & ts.SymbolFlags.TypeAlias)
      .map((symbol) => ({ name: symbol.name, members: alternatives(checker.getDeclaredTypeOfSymbol(symbol)) }))
      .filter(({ members }) => members.length > 1)
      .sort((a, b) => b.members.length - a.members.length);
  }

  declaration(symbol: ts.Symbol, isValue: boolean): Declaration {
    const { checker } = this;
    const { name, flags } = symbol;
    const example = symbol.getJsDocTags().find((tag) => tag.name === "example");
    const common = {
      name,
      description: this.prose(symbol),
      example: example && highlight(ts.displayPartsToString(example.text), "typescript"),
    };
    if (flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Variable)) {
      const type = checker.getTypeOfSymbol(symbol);
      const [call] = type.getCallSignatures();
      const signature = call ? name + this.call(call) : `${name}: ${this.print(type)}`;
      return { ...common, kind: call ? "function" : "constant", signature: this.linked(signature), members: [] };
    }
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (flags & ts.SymbolFlags.Class && isValue) {
      const [construct] = checker.getTypeOfSymbol(symbol).getConstructSignatures();
      const signature = construct && this.linked(`new ${name}${this.parameters(construct)}`);
      return { ...common, kind: "class", signature, members: this.members(type, name, false) };
    }
    const members = type.isUnion() ? [] : this.members(type, name, true);
    const signature = members.length > 0 || type.isClassOrInterface() ? undefined : this.linked(this.print(type, name));
    return { ...common, kind: "type", signature, members };
  }

  /** An object that has no name of its own is listed in place. */
  private members(type: ts.Type, owner: string, areInputs: boolean): Member[] {
    const members = type
      .getProperties()
      .filter(isPublic)
      .flatMap((symbol): Member[][] => {
        const own = this.checker.getTypeOfSymbol(symbol);
        const [call] = symbol.flags & ts.SymbolFlags.Method ? own.getCallSignatures() : [];
        const member = {
          path: `${owner}.${symbol.name}`,
          type: this.linked(
            call ? this.call(call) : areInputs || isAnonymous(own) ? this.print(own) : this.checker.typeToString(own),
          ),
          isRequired: areInputs && !(symbol.flags & ts.SymbolFlags.Optional),
          description: this.prose(symbol),
        };
        const inner = alternatives(own)
          .map((each) => this.elementOf(each) ?? each)
          .filter(isAnonymous);
        return [[member, ...inner.flatMap((each) => this.members(each, member.path, areInputs))]];
      });
    return members.sort(([a], [b]) => Number(b?.isRequired) - Number(a?.isRequired)).flat();
  }

  private call(signature: ts.Signature): string {
    return `${this.parameters(signature)}: ${this.checker.typeToString(signature.getReturnType())}`;
  }

  private parameters({ parameters }: ts.Signature): string {
    const printed = parameters.map((symbol) => {
      const isOptional = this.checker.isOptionalParameter(symbol.valueDeclaration as ts.ParameterDeclaration);
      return `${symbol.name}${isOptional ? "?" : ""}: ${this.print(this.checker.getTypeOfSymbol(symbol))}`;
    });
    return `(${printed.join(", ")})`;
  }

  /** The plain type, without the promises and Outputs that every input accepts. */
  private print(type: ts.Type, except?: string): string {
    let rest = alternatives(type);
    const named = this.unions.filter(({ name, members }) => {
      if (name === except || !members.every((member) => rest.includes(member))) return false;
      rest = rest.filter((member) => !members.includes(member));
      return true;
    });
    const parts = [...named.map(({ name }) => name), ...rest.map((each) => this.printOne(each))];
    return parts.join(" | ").replace("false | true", "boolean") || this.checker.typeToString(type);
  }

  private printOne(type: ts.Type): string {
    const element = this.elementOf(type);
    if (element) return this.print(element).replace(/.* \| .*/, "($&)") + "[]";
    const entry = type.getStringIndexType();
    if (entry && type.getProperties().length === 0) return `{ [key]: ${this.print(entry)} }`;
    if (isAnonymous(type)) return "object";
    return this.checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation).replace(" & {}", "");
  }

  private elementOf(type: ts.Type): ts.Type | undefined {
    return this.checker.isArrayType(type) ? type.getNumberIndexType() : undefined;
  }

  private linked(text: string): Span[] {
    return text
      .split(/((?<!["\w])[A-Z]\w*)/)
      .map((part) => ({ text: part, isCode: false, url: this.names.has(part) ? `#${part}` : undefined }));
  }

  private prose(symbol: ts.Symbol): Span[] {
    const text = ts.displayPartsToString(symbol.getDocumentationComment(this.checker));
    return spansOf(text.replace(/\s+/g, " "), (code) => (this.names.has(code) ? `#${code}` : undefined));
  }
}

function alternatives(type: ts.Type): ts.Type[] {
  const isWrapper = (each: ts.Type): boolean => ["Promise", "OutputInstance"].includes(each.getSymbol()?.name ?? "");
  return (type.isUnion() ? type.types : [type]).filter(
    (each) => !isWrapper(each) && !(each.flags & ts.TypeFlags.Undefined),
  );
}

function isAnonymous(type: ts.Type): boolean {
  if (type.isIntersection()) return type.types.every(isAnonymous);
  return type.getSymbol()?.name === "__type" && !type.aliasSymbol && type.getProperties().length > 0;
}
