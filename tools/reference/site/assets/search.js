// People mostly search for a name, so pages with that name come first, and Pagefind's matches in the text follow.
const input = document.querySelector("[name=q]");
const [message, list] = ["message", "results"].map((id) => document.getElementById(id));
const MOST = 20;

const bare = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** From 0, for the very name, to 3, for a part of it. Undefined if it is no match. */
function distance({ names }, wanted) {
  const spellings = names.map(bare);
  const tests = [
    () => spellings.includes(wanted),
    () => spellings.some((name) => name.replace(/v\d$/, "") === wanted || `${name}s` === wanted),
    () => spellings[0].startsWith(wanted),
    () => wanted.length > 3 && spellings[0].includes(wanted),
  ];
  const found = tests.findIndex((test) => test());
  return found < 0 ? undefined : found;
}

function byName(query) {
  const subject = query.replace(/\b(pulumi\s+)?import(ing)?(\s+(id|an?|the))?\b/i, "");
  const isAboutImport = subject !== query && bare(subject) !== "";
  const wanted = bare(isAboutImport ? subject : query);
  return (window.pageNames ?? [])
    .filter((page) => wanted && (page.imports || !isAboutImport))
    .map((page) => ({ ...page, distance: distance(page, wanted) }))
    .filter((page) => page.distance !== undefined)
    .sort(
      (a, b) =>
        Math.min(a.distance, 2) - Math.min(b.distance, 2) ||
        a.rank - b.rank ||
        a.distance - b.distance ||
        a.names[0].length - b.names[0].length,
    )
    .slice(0, MOST)
    .map((page) => (isAboutImport ? { ...page, title: `${page.title}: Import`, url: `${page.url}#import` } : page));
}

async function byText(query) {
  const pagefind = await import("../pagefind/pagefind.js");
  await pagefind.options({ baseUrl: new URL(".", location).pathname });
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, MOST).map((result) => result.data()));
  return pages.flatMap(({ meta, url, content, locations, sub_results: sections }) => {
    const words = content.split(" ");
    const excerpt = words.slice(Math.max(0, locations[0] - 10), (locations[0] ?? 0) + 20).join(" ");
    // Pagefind also offers a page that has only the first letters of a word.
    const stems = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const text = `${meta.title} ${content}`.toLowerCase();
    if (!stems.every((stem) => text.includes(stem.slice(0, Math.max(3, stem.length - 3))))) return [];
    const best = sections.toSorted((a, b) => b.locations.length - a.locations.length)[0];
    return { title: meta.title, url: best?.url ?? url, text: excerpt };
  });
}

function show(pages) {
  list.replaceChildren(
    ...pages.flatMap(({ title, url, text }) => {
      const term = document.createElement("dt");
      term.append(Object.assign(document.createElement("a"), { href: url, textContent: title }));
      return [term, Object.assign(document.createElement("dd"), { textContent: text })];
    }),
  );
}

async function search() {
  const query = input.value.trim();
  // With the query in the address, Back returns to these results.
  history.replaceState(null, "", query ? `?${new URLSearchParams({ q: query })}` : location.pathname);
  const named = byName(query);
  show(named);
  message.textContent = query ? "Searching…" : "Type a name, in Pulumi's or Terraform's spelling, or any words.";
  if (!query) return;

  const inText = await byText(query).catch(() => undefined);
  if (query !== input.value.trim()) return;
  const pageOf = ({ url }) => new URL(url, location).pathname;
  const pages = [...named, ...(inText ?? []).filter((page) => !named.some((each) => pageOf(each) === pageOf(page)))];
  show(pages);
  if (!inText || !window.pageNames)
    message.textContent =
      "The search index did not load, so results may be missing. Serve the site with a web server, and try again.";
  else message.textContent = pages.length > 0 ? `Results for “${query}”:` : `Nothing matches “${query}”.`;
}

input.value = new URLSearchParams(location.search).get("q") ?? "";
input.addEventListener("input", search);
input.focus();
search();
