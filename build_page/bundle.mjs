// Bundles the page. Every name under static/ holds a hash of its file, so it can be cached for good.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { readCatalogues } from "./catalogues.mjs";

const LIBRARIES = ["comlink", "fake-indexeddb", "idb", "workbox-core"];
const [packageFolder, release] = process.argv.slice(2);
const [web, built] = ["web", "built"].map((name) => join(packageFolder, name));
const publicFolder = join(built, "public");
const integrity = {};

const sha256 = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

/** Writes a file under static/, by a name that already holds a hash, and gives its address. */
function write(name, bytes) {
  const address = `static/${name}`;
  const path = join(publicFolder, address);
  writeFileSync(path, bytes);
  if (/\.(js|json|css|svg)$/.test(name)) {
    const quality = { [constants.BROTLI_PARAM_QUALITY]: 9 };
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: quality }));
  }
  integrity[address] = `sha256-${sha256(bytes, "base64")}`;
  return address;
}

function publish(source, bytes = readFileSync(source)) {
  const { name, ext } = parse(source);
  return write(`${name}-${sha256(bytes, "hex").slice(0, 12)}${ext}`, bytes);
}

function compile(entry, options) {
  return build({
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
}

const bundle = async (entry, options) =>
  Buffer.from((await compile(entry, options)).outputFiles[0].contents);

/** The page's script is three files: its start, the screens, and what those two share. */
async function publishScript(define) {
  const names = { entryNames: "[name]-[hash]", chunkNames: "[name]-[hash]" };
  const options = { define, splitting: true, outdir: "static", ...names };
  const { outputFiles } = await compile(join(web, "main.js"), options);
  const files = outputFiles.map(({ path, contents }) => write(basename(path), contents));
  const named = (start) => files.find((address) => address.startsWith(`static/${start}-`));
  return { "main.js": named("main"), "shared.js": named("chunk") };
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

// Only a visitor who reads a language is sent its two files.
const languages = {};
mkdirSync(join(built, "languages"));
for (const { language, name, whole, page, python } of readCatalogues(
  join(packageFolder, "locales"),
)) {
  writeFileSync(join(built, "languages", `${language}.json`), JSON.stringify(whole));
  const forPython = publish(`${language}.json`, JSON.stringify(python));
  const script = `globalThis.catalogue = ${JSON.stringify({ ...page, python: forPython })};`;
  languages[language] = { name, script: publish(`${language}.js`, script), python: forPython };
}

// web/data/build.d.ts describes this.
const BUILD = JSON.stringify({
  ...JSON.parse(readFileSync("table.json", "utf8")),
  release,
  languages: Object.fromEntries(Object.entries(languages).map(([tag, { name }]) => [tag, name])),
  worker: await publishBundle("data/python-worker.js"),
  python: { interpreter: download("interpreter.bin"), modules: download("modules.bin") },
  memoryDatabase: publish("memory-database.js", await bundle("fake-indexeddb/auto")),
});
const pictures = ["icon.svg", ...readdirSync(join(web, "icons")).map((name) => `icons/${name}`)];
const addresses = {
  ...(await publishScript({ BUILD })),
  "styles/all.css": await publishBundle("styles/all.css"),
  ...Object.fromEntries(pictures.map((name) => [name, publish(join(web, name))])),
};
const service_worker = String(
  await bundle(join(web, "data/service-worker.js"), { format: "iife" }),
);
writeFileSync(
  join(built, "build.json"),
  JSON.stringify({ release, addresses, integrity, service_worker, languages }),
);
