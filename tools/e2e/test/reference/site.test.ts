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
async function open(address: string, width = 1400, { mayFail = false } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  const problems: string[] = [];
  page.on("pageerror", ({ message }) => problems.push(message));
  page.on("response", (response) => response.ok() || mayFail || problems.push(response.url()));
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
  await page.fill("[name=q]", query);
  await page.press("[name=q]", "Enter");
  await page.waitForSelector("#message:text-matches('^(Results|Nothing|The search index)')");
  return page.locator("#results a").first();
}

function deadLinks(site: string) {
  const files = new Set(globSync("**", { cwd: path.join(scratch, site) }).map((file) => `/${site}/${file}`));
  const links = new Map<string, string>();
  for (const file of [...files].filter((name) => name.endsWith(".html"))) {
    const $ = load(readFileSync(path.join(scratch, file)));
    for (const { attribs } of $("[id]")) files.add(`${file}#${attribs.id}`);
    if ($("a:not([href])").length > 0) links.set(`${file} has no target`, `${file}: a link without a target`);
    for (const { attribs } of file.endsWith("404.html") ? [] : $("[href], [src]")) {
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
      const pages = globSync(`site/${plugin.name}/**/*.html`, {
        cwd: scratch,
        ignore: ["**/{index,jobspec,acl,components}.html", "**/checks"],
      });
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

  test("shows at a glance what an input does, and says when none is required", async () => {
    const page = await open("site/openstack/compute/instance.html");
    const badges = (path) => page.locator(`.signature:has([id="property-${path}"]) .badge`).allInnerTexts();
    expect(await badges("userData")).toEqual(["replaces"]);
    expect(await badges("adminPass")).toEqual(["secret"]);
    expect(await badges("powerState")).toEqual(['default: "active"']);
    expect(await badges("blockDevices.sourceType")).toEqual(["required", "replaces"]);
    expect(await page.innerText('[id="property-blockDevices.sourceType"]')).toBe("blockDevices.sourceType");
    expect(await page.innerText("main")).toMatch(
      /In Terraform: openstack_compute_instance_v2[^]*No single input is required/,
    );
  });

  test("copies code", async () => {
    const page = await open("site/nomad/job.html");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.click(".copyable:has(.program) button");
    await page.waitForSelector("button:text('Copied')");
    expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(/^import [^]*\.\.\.jobspec\(\{[^]*\);$/);
  });

  test.for([
    ["index.html", /^Keelson reference[^]{0,200}Getting started/],
    [
      "nomad/index.html",
      /npm install \.\/keelson-nomad-\*\.tgz[^]*from "@keelson\/nomad"[^]*pulumi config set nomad:[^]*Nomad jobs/,
    ],
    ["openstack/index.html", /\nvpnaas\n[^]*\nDeprecated\n[^]*LbLoadbalancerV2/],
    ["nomad/jobspec.html", /Network\.ports\s+Port\[\][^]*Port\.name\s+string required\s+The label by which/],
    ["nomad/acl.html", /aclRules\(policy: AclRules\)[^]*NamespaceRule\.policy/],
    ["openstack/components.html", /new Server\(name: string, args: ServerArgs[^]*SecurityGroupArgs\.overrides\.group/],
    [
      "openstack/checks/subnet-overlap.html",
      /openstack\/subnet-overlap error[^]*Fix\n[^]*mistake \? "10\.0\.1\.0\/24"/,
    ],
    ["openstack/checks/volume-shrinks.html", /It judges a change to blockstorage\.Volume/],
  ] as const)("%s has its content", async ([address, expected]) => {
    expect(await (await open(`site/${address}`)).innerText("main")).toMatch(expected);
  });

  test.for([
    ["ClusterV2", "rancher2/clusterV2.html"],
    ["compute.Instance", "openstack/compute/instance.html"],
    ["getJobParser", "nomad/getJobParser.html"],
    ["getImageOutput", "openstack/images/getImage.html"],
    ["openstack_networking_subnet_v2", "openstack/networking/subnet.html"],
    ["floating ip", "openstack/networking/floatingIp.html"],
    ["Router", "openstack/networking/router.html"],
    ["import subnet", "openstack/networking/subnet.html#import"],
    ["jobspec", "nomad/jobspec.html#jobspec"],
    ["openstack/port-in-use", "openstack/checks/port-in-use.html"],
    ["ERESOLVE", "docs/switching.html#build-and-install"],
  ])("a search for %s leads to %s, and Back to the search", async ([query, expected]) => {
    const page = await open("site/upcloud/server.html");
    await (await search(page, query!)).click();
    await page.waitForURL(`${origin}site/${expected}`);
    await page.goBack();
    await page.waitForSelector("#results a");
    expect(await page.inputValue("[name=q]")).toBe(query);
  });

  test("search says when nothing matches, and when its index did not load", async () => {
    const page = await open("site/index.html");
    await search(page, "zqxjkv");
    expect(await page.innerText("main")).toContain("Nothing matches “zqxjkv”.");
    await page.route("**/pagefind/**", (route) => route.abort());
    await page.goto(`${origin}site/index.html`);
    expect(await (await search(page, "Subnet")).innerText()).toBe("openstack.networking.Subnet");
    expect(await page.innerText("#message")).toContain("The search index did not load");
  });

  test("a wrong address has a way back", async () => {
    const page = await open("site/openstack/nothing/here.html", 1400, { mayFail: true });
    await page.click("a[href$='site/index.html']");
    expect(await page.innerText("h1")).toBe("Keelson reference");
  });

  test("every guide, and each kind of page, fits a narrow screen with all its columns", async () => {
    const kinds = ["index", "search", "openstack/index", "rancher2/cluster", "nomad/jobspec", "openstack/components"];
    const pages = [...kinds, "nomad/checks/index", "openstack/checks/subnet-overlap"].map(
      (name) => `site/${name}.html`,
    );
    const page = await open("site/index.html", 360);
    for (const address of [...pages, ...globSync("site/{README,docs/**/*}.html", { cwd: scratch })]) {
      await page.goto(origin + address);
      const widest =
        "Math.max(document.documentElement.scrollWidth, ...[...document.querySelectorAll('td')].map((cell) => cell.getBoundingClientRect().right))";
      expect([address, await page.evaluate(widest)]).toEqual([address, 360]);
    }
  });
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
    expect(await page.innerText("#results")).toContain("<script>window.ran = 1</script>");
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
