/** Renders the README and docs/. Each keeps its place in the repository, so that relative links carry over. */
import { existsSync } from "node:fs";
import path from "node:path";
import { readFolder } from "@keelson/model";
import Slugger from "github-slugger";
import MarkdownIt, { type Token } from "markdown-it";
import { highlight } from "./highlight";

export interface Guide {
  title: string;
  url: string;
  audience: "users" | "contributors";
  /** Where it is about one package: the start of that plugin's name. */
  plugin?: string;
  html: string;
  headings: { text: string; anchor: string }[];
}

const markdown = new MarkdownIt({ html: true, highlight });

/** In the order in which the README lists them. `plugins` are the names of all the packages' plugins. */
export function readGuides(root: string, plugins: readonly string[] = []): Guide[] {
  const sources = readFolder(root, "{README.md,docs/**/*.md}");
  const placeOf = (file: string): number => (sources.get("README.md") ?? "").lastIndexOf(`(${file})`) >>> 0;
  return [...sources]
    .sort(([a], [b]) => placeOf(a) - placeOf(b))
    .map(([file, text]) => {
      const tokens = markdown.parse(text, {});
      for (const { children } of tokens) retarget(children ?? [], file, root, sources);
      labelCells(tokens);
      const headings = anchorHeadings(tokens);
      const [firstWord = ""] = path.parse(file).name.split("-");
      return {
        title: file === "README.md" ? "About Keelson" : (headings[0]?.text ?? path.parse(file).name),
        url: file.replace(/\.md$/, ".html"),
        audience: file.startsWith("docs/contributing/") ? "contributors" : "users",
        plugin: plugins.some((name) => name.replace(/\d+$/, "") === firstWord) ? firstWord : undefined,
        html: markdown.renderer.render(tokens, markdown.options, {}),
        headings: headings.filter(({ tag }) => tag === "h2"),
      };
    });
}

function textOf(inline: Token | undefined): string {
  return (inline?.children ?? []).map(({ content }) => content).join("");
}

/** On a narrow screen a row becomes a list, in which each cell needs its column's heading. */
function labelCells(tokens: Token[]): void {
  let [headings, column]: [string[], number] = [[], 0];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "table_open") headings = [];
    else if (token.type === "tr_open") column = 0;
    else if (token.type === "th_open") headings.push(textOf(tokens[index + 1]));
    else if (token.type === "td_open") token.attrSet("data-label", headings[column++] ?? "");
  }
}

/** Gives each heading the anchor that GitHub does. */
function anchorHeadings(tokens: Token[]): { tag: string; text: string; anchor: string }[] {
  const slugger = new Slugger();
  return tokens.flatMap((token, index) => {
    if (token.type !== "heading_open") return [];
    const text = textOf(tokens[index + 1]);
    const anchor = slugger.slug(text);
    token.attrSet("id", anchor);
    return [{ tag: token.tag, text, anchor }];
  });
}

/** A link to a guide goes to its page. One to another file of the repository has no page, and becomes text. */
function retarget(tokens: Token[], from: string, root: string, guides: Map<string, string>): void {
  for (const token of tokens.filter(({ type }) => type === "link_open")) {
    const [target = "", anchor] = String(token.attrGet("href")).split("#");
    if (!target || URL.canParse(target)) continue;
    const file = path.posix.join(path.posix.dirname(from), decodeURI(target));
    if (guides.has(file)) token.attrSet("href", target.replace(/\.md$/, ".html") + (anchor ? `#${anchor}` : ""));
    else if (existsSync(path.join(root, file))) {
      const close = tokens.slice(tokens.indexOf(token)).find(({ type }) => type === "link_close");
      Object.assign(token, { tag: "span", attrs: [["title", `${file} in the repository`]] });
      if (close) close.tag = "span";
    }
  }
}
