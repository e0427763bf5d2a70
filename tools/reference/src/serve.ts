import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import sirv from "sirv";

/** Serves a built site on loopback. Browsers let no page load the search index from a file. */
export async function serve(folder: string, port = 0): Promise<{ url: string; server: Server }> {
  const files = sirv(folder, {
    dev: true,
    onNoMatch: (request, response) => notFound(folder, request.url ?? "/", response),
  });
  const server = createServer(files).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}

/** Answers with the nearest 404.html, as hosts of static sites do. */
function notFound(folder: string, address: string, response: ServerResponse): void {
  const steps = new URL(address, "http://127.0.0.1").pathname.split("/");
  const page = steps
    .map((_, depth) => path.join(folder, ...steps.slice(0, depth + 1), "404.html"))
    .findLast(existsSync);
  response.writeHead(404, { "content-type": "text/html; charset=utf-8" }).end(page && readFileSync(page));
}
