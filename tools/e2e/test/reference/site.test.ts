import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { load } from "cheerio";
import { execa } from "execa";
import { type Browser, chromium, type Page } from "playwright-core";
import { globSync } from "tinyglobby";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { cloudOf, text } from "@keelson/fixtures";
import { buildModel } from "@keelson/model";
import { buildSite, loadModels, serve } from "@keelson/reference";

// Each site is a folder of what is served, so these tests also show that it works under a path.
const scratch = mkdtempSync(path.join(tmpdir(), "keelson-site-"));
const { url: origin, server } = await serve(scratch);
let browser: Browser;

beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? (await execa("which", ["chromium"])).stdout;
  browser = await chromium.launch({ executablePath });
});
afterAll(async () => {
  await browser?.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Fails the test on a script error, a missing file, or a request for anything but the site. */
async function open(address: string, width = 1400) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  const problems: string[] = [];
  page.on("pageerror", ({ message }) => problems.push(message));
  page.on("response", (response) => response.ok() || problems.push(response.url()));
  await page.route(
    ({ href }) => !href.startsWith(origin),
    (route) => (problems.push(route.request().url()), route.abort()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(origin + address);
  return page;
}

async function search(page: Page, query: string) {
  await page.click("pagefind-modal-trigger button");
  await page.fill("pagefind-modal input", query);
  return page.locator("pagefind-results a").first();
}

function deadLinks(site: string) {
  const files = new Set(globSync("**", { cwd: path.join(scratch, site) }).map((file) => `/${site}/${file}`));
  const links = new Map<string, string>();
  for (const file of [...files].filter((name) => name.endsWith(".html"))) {
    const $ = load(readFileSync(path.join(scratch, file)));
    for (const { attribs } of $("[id]")) files.add(`${file}#${attribs.id}`);
    for (const { attribs } of $("[href], [src]")) {
      const target = attribs.href ?? attribs.src!;
      const { pathname, hash } = new URL(target, new URL(file, origin));
      if (!URL.canParse(target)) links.set(decodeURIComponent(pathname + hash), `${file}: ${target}`);
    }
  }
  return [...links].filter(([target]) => !files.has(target)).map(([, place]) => place);
}

describe("the site", () => {
  const models = loadModels(WORKSPACE_ROOT);
  beforeAll(async () => void (await buildSite(models, WORKSPACE_ROOT, path.join(scratch, "site"))));

  test("has a page for everything in each package", () => {
    for (const { plugin, entities } of models) {
      const pages = globSync(`site/${plugin.name}/**/*.html`, { cwd: scratch, ignore: "**/index.html" });
      expect(pages).toHaveLength(entities.length);
    }
  });

  test("has no dead link", () => {
    expect(deadLinks("site")).toEqual([]);
  });

  test("shows a resource's example, rules and import id, and who wrote the descriptions", async () => {
    const shown = await (await open("site/openstack/networking/subnet.html")).innerText("main");
    expect(shown).toContain('new openstack.networking.Subnet("subnet", {');
    expect(shown).toContain("Set at most one of gatewayIp and noGateway.");
    expect(shown).toContain("pulumi import openstack:networking/subnet:Subnet NAME ID");
    expect(shown).toContain("The descriptions are model-written");
  });

  test.for([
    ["ClusterV2", "rancher2/clusterV2.html"],
    ["compute.Instance", "openstack/compute/instance.html"],
    ["getJobParser", "nomad/getJobParser.html"],
    ["overlay", "docs/overlay.html"],
  ])("a search for %s leads to %s", async ([query, expected]) => {
    const page = await open("site/upcloud/server.html");
    await (await search(page, query!)).click();
    await page.waitForURL(({ pathname }) => !pathname.endsWith("server.html"));
    expect(page.url()).toBe(`${origin}site/${expected}`);
  });

  test.for(["index.html", "docs/overlay.html", "openstack/index.html", "rancher2/cluster.html"])(
    "%s fits a narrow screen",
    async (address) => {
      const page = await open(`site/${address}`, 360);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    },
  );
});

describe("a site with awkward text", () => {
  const HOSTILE = [
    "marmot <script>window.ran = 1</script> <img src=x onerror=window.ran=1> </p></main><!-- &amp; \"' >",
    "**bold** [link](javascript:window.ran=1) # heading | cell {{ 7 * 7 }} {% include 'x' %} {# note #} ${1} <%= 1 %>",
  ].join(" ");
  const root = path.join(scratch, "repository");

  beforeAll(async () => {
    mkdirSync(path.join(root, "docs"), { recursive: true });
    writeFileSync(path.join(root, "LICENSE"), "");
    writeFileSync(path.join(root, "README.md"), "[a](docs/a.md#set-up-1) [b](LICENSE) [c](gone.md) [d](docs/a.md#no)");
    writeFileSync(path.join(root, "docs/a.md"), '\uFEFF# A\r\n## Set-up\r\n## `Set-up`\r\n{{ env "X" }} {% raw %}');
    const cloud = cloudOf({
      Thing: {
        spec: { deprecated: true, properties: { name: { ...text, deprecated: true }, key: text } },
        description: HOSTILE,
        deprecated: HOSTILE,
        import: HOSTILE,
        example: { name: HOSTILE, key: "@secret" },
        properties: {
          name: { description: `${HOSTILE} \`${HOSTILE}\``, deprecated: HOSTILE, values: [HOSTILE] },
          key: { pattern: HOSTILE },
        },
      },
    });
    await buildSite([buildModel(...cloud)], root, path.join(scratch, "awkward"));
  });

  async function expectInert(page: Page) {
    expect(await page.locator("body script, img, a[href^=javascript]").count()).toBe(0);
    expect(await page.evaluate("window.ran")).toBeUndefined();
  }

  test.for([
    ["thing.html", 10],
    ["index.html", 1],
  ] as const)("overlay text stays text in %s", async ([address, times]) => {
    const page = await open(`awkward/cloud/${address}`);
    const shown = (await page.textContent("main"))!.replaceAll('\\"', '"');
    expect(shown.split(HOSTILE)).toHaveLength(times + 1);
    await expectInert(page);
  });

  test("overlay text stays text in search results", async () => {
    const page = await open("awkward/index.html");
    await (await search(page, "marmot")).waitFor();
    expect(await page.innerText("pagefind-results")).toContain("<script>window.ran = 1</script>");
    await expectInert(page);
  });

  test("a guide is not a template", async () => {
    const page = await open("awkward/docs/a.html");
    expect(await page.title()).toBe("A · Keelson");
    expect(await page.innerText("article")).toContain('{{ env "X" }} {% raw %}');
  });

  test("only a guide's links to what does not exist are dead", () => {
    expect(deadLinks("awkward")).toEqual(["/awkward/README.html: gone.md", "/awkward/README.html: docs/a.html#no"]);
  });
});
