// Bundles the page. Every name under static/ holds a hash of its file, so it can be cached for good.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";

const LIBRARIES = ["comlink", "fake-indexeddb", "idb", "workbox-core"];
const [packageFolder, release] = process.argv.slice(2);
const [web, built] = ["web", "built"].map((name) => join(packageFolder, name));
const publicFolder = join(built, "public");
const integrity = {};

/** Writes a file under static/, and gives its address. */
function publish(source, bytes = readFileSync(source)) {
  const { name, ext } = parse(source);
  const hash = createHash("sha256").update(bytes).digest();
  const address = `static/${name}-${hash.toString("hex", 0, 6)}${ext}`;
  const path = join(publicFolder, address);
  writeFileSync(path, bytes);
  if ([".js", ".css", ".svg"].includes(ext)) {
    const quality = { [constants.BROTLI_PARAM_QUALITY]: 9 };
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: quality }));
  }
  integrity[address] = `sha256-${hash.toString("base64")}`;
  return address;
}

async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    nodePaths: [resolve("node_modules")],
    loader: { ".svg": "dataurl" },
    external: ["node:*", "ws"], // which Pyodide imports only under Node
    ...options,
  });
  return Buffer.from(outputFiles[0].contents);
}

const publishBundle = async (source, options) =>
  publish(basename(source), await bundle(join(web, source), options));
const download = (file) => ({ address: publish(file), bytes: statSync(file).size });

mkdirSync(join(publicFolder, "static"), { recursive: true });
cpSync(join(web, "previews"), join(publicFolder, "previews"), { recursive: true });
const notices = LIBRARIES.map(
  (name) => `The page holds ${name}.\n\n${readFileSync(`node_modules/${name}/LICENSE`)}`,
);
writeFileSync(
  join(publicFolder, "licences.txt"),
  [readFileSync("LICENSE.txt"), ...notices].join(`\n${"=".repeat(80)}\n\n`),
);

// web/data/build.d.ts describes this.
const BUILD = JSON.stringify({
  ...JSON.parse(readFileSync("table.json", "utf8")),
  release,
  worker: await publishBundle("data/python-worker.js"),
  python: { interpreter: download("interpreter.bin"), modules: download("modules.bin") },
  memoryDatabase: publish("memory-database.js", await bundle("fake-indexeddb/auto")),
});
const pictures = ["icon.svg", ...readdirSync(join(web, "icons")).map((name) => `icons/${name}`)];
const addresses = {
  "main.js": await publishBundle("main.js", { define: { BUILD } }),
  "styles/all.css": await publishBundle("styles/all.css"),
  ...Object.fromEntries(pictures.map((name) => [name, publish(join(web, name))])),
};
const service_worker = String(
  await bundle(join(web, "data/service-worker.js"), { format: "iife" }),
);
writeFileSync(
  join(built, "build.json"),
  JSON.stringify({ release, addresses, integrity, service_worker }),
);
