/**
 * The outline of an HCL file: its blocks, and the text of their attributes. It evaluates nothing, and is only as much
 * as it takes to tell which job a jobspec declares.
 */
import { parseJson } from "./json";

export interface HclBlock {
  readonly type: string;
  readonly label?: unknown;
  /** The tokens of each attribute's expression. */
  readonly attributes: Map<string, string[]>;
  readonly blocks: HclBlock[];
}

const TOKEN = /[^\S\n]+|(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)|(<<-?([\w-]+)\r?\n|[\w.-]+|[^])/y;
const IN_STRING = /\\[^]|\$\$\{|%%\{|[$%]\{|["{}]/g;

/** A string may hold interpolations, and these may hold strings. */
function endOfString(text: string, start: number): number {
  const open = ['"'];
  IN_STRING.lastIndex = start;
  for (let found = IN_STRING.exec(text); found; found = IN_STRING.exec(text)) {
    const [mark] = found;
    const isQuoted = open.at(-1) === '"';
    if (mark === (isQuoted ? '"' : "}")) open.pop();
    else if (isQuoted ? /^[$%]\{$/.test(mark) : /^["{]$/.test(mark)) open.push(mark);
    if (open.length === 0) return IN_STRING.lastIndex;
  }
  return text.length;
}

function endOfHeredoc(text: string, start: number, marker: string): number {
  const end = new RegExp(String.raw`^[ \t]*${marker}[ \t]*$`, "gm");
  end.lastIndex = start;
  return end.test(text) ? end.lastIndex : text.length;
}

/** Without comments and spaces. A string or heredoc is one token, and so is the end of a line. */
export function tokensOf(text: string): string[] {
  const tokens: string[] = [];
  for (let start = 0; start < text.length;) {
    TOKEN.lastIndex = start;
    const [whole = "", token, marker] = TOKEN.exec(text) ?? [];
    let end = start + whole.length;
    if (token === '"') end = endOfString(text, end);
    else if (marker) end = endOfHeredoc(text, end, marker);
    if (token) tokens.push(text.slice(start, end));
    start = end;
  }
  return tokens;
}

/** The value of a constant that HCL and JSON write alike. Undefined for any other expression. */
export function literal(tokens: readonly string[]): unknown {
  const text = tokens.filter((token) => token !== "\n").join(" ");
  return /[$%]\{/.test(text) ? undefined : parseJson(text.replace(/, \]$/, "]"));
}

/** The top-level blocks. Undefined if the brackets do not pair. */
export function outline(text: string): HclBlock[] | undefined {
  const open: HclBlock[] = [{ type: "", attributes: new Map(), blocks: [] }];
  let heading: string[] = [];
  let expression: string[] | undefined;
  let depth = 0;
  for (const token of tokensOf(text)) {
    if (expression && (depth > 0 || (token !== "\n" && token !== "}"))) {
      depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
      expression.push(token);
      continue;
    }
    expression = undefined;
    const [name = "", label = ""] = heading;
    if (token === "=") open.at(-1)?.attributes.set(name, (expression = []));
    else if (token === "}") open.pop();
    else if (token === "{") {
      const block = { type: name, label: label.startsWith('"') ? literal([label]) : label };
      const whole: HclBlock = { ...block, attributes: new Map(), blocks: [] };
      open.at(-1)?.blocks.push(whole);
      open.push(whole);
    } else if (token !== "\n") {
      heading.push(token);
      continue;
    }
    if (open.length === 0) return undefined;
    heading = [];
  }
  return open.length === 1 && depth === 0 ? open[0]?.blocks : undefined;
}
