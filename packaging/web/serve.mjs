// serve.mjs FOLDER: a plain static host on localhost, on port $PORT, else 8000, else any that is free.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const types = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".txt", "text/plain; charset=utf-8"],
  [".wasm", "application/wasm"],
  [".webmanifest", "application/manifest+json"],
]);

/** @param {string} folder @param {number} port @returns {Promise<{ server: import("node:http").Server, url: string }>} */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    try {
      // A path that starts at the root cannot climb above it.
      const path = normalize(decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname));
      const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
      const body = await readFile(file);
      response.writeHead(200, { "Content-Type": types.get(extname(file)) ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end("Not found\n");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, url: `http://localhost:${address.port}/` });
    });
  });
}

if (import.meta.main) {
  const folder = process.argv[2] ?? ".";
  const { url } = await serve(folder, Number(process.env.PORT ?? 8000)).catch((error) => {
    // A browser keeps records by address, so they would seem to be lost.
    console.error(`That port cannot be used (${error.code}). On another, the browser starts with no records.`);
    return serve(folder, 0);
  });
  console.log(`Play at ${url} (Ctrl+C stops the server)`);
}
