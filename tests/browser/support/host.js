// A static web host on this machine.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { siteFolder } from "./tools.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
/** GitHub Pages puts a project's site in a folder, and lets browsers keep each file for ten minutes. */
const FOLDER = "/mazepress/";
const CACHING = "max-age=600";

/** Serves the built site. A test may change `files`. */
export async function hostSite(context) {
  const files = new Map(readdirSync(siteFolder).map((name) => [name, readFileSync(join(siteFolder, name))]));
  const server = createServer((request, response) => {
    const name = request.url.replace(FOLDER, "") || "index.html";
    const headers = { "content-type": TYPES[extname(name)] ?? "application/json", "cache-control": CACHING };
    response.writeHead(files.has(name) ? 200 : 404, headers).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  context.after(stop);
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, stop };
}
