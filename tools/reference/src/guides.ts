/** Renders the README and docs/*.md. Each keeps its place in the repository, so that relative links carry over. */
import { existsSync } from "node:fs";
import path from "node:path";
import { readFolder } from "@keelson/model";
import Slugger from "github-slugger";
import MarkdownIt, { type Token } from "markdown-it";
import { highlight } from "./highlight";

export interface Guide {
  title: string;
  url: string;
  html: string;
  headings: { text: string; anchor: string }[];
}

const markdown = new MarkdownIt({ html: true, highlight });

export function readGuides(root: string): Guide[] {
  const sources = readFolder(root, "{README.md,docs/*.md}");
  return [...sources].map(([file, text]) => {
    const tokens = markdown.parse(text, {});
    for (const { children } of tokens) retarget(children ?? [], file, root, sources);
    const headings = anchorHeadings(tokens);
    return {
      title: file === "README.md" ? "Overview" : (headings[0]?.text ?? path.parse(file).name),
      url: file.replace(/\.md$/, ".html"),
      html: markdown.renderer.render(tokens, markdown.options, {}),
      headings: headings.filter(({ tag }) => tag === "h2"),
    };
  });
}

/** Gives each heading the anchor that GitHub does. */
function anchorHeadings(tokens: Token[]): { tag: string; text: string; anchor: string }[] {
  const slugger = new Slugger();
  return tokens.flatMap((token, index) => {
    if (token.type !== "heading_open") return [];
    const text = (tokens[index + 1]?.children ?? []).map(({ content }) => content).join("");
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
    else if (existsSync(path.join(root, file))) token.attrs = [["title", `${file} in the repository`]];
  }
}
