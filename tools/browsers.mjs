// Holds the page to the oldest browsers that it supports, by MDN's compatibility data.
// It checks the style sheets itself. For the scripts, it writes the DOM's types without whatever
// is too new, so that tsc refuses that. Use a newer feature under @supports, or through Reflect.get.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { generate, parse, walk } from "css-tree";
import { transformSync } from "esbuild";

const require = createRequire(import.meta.url);
const { api, css } = require("@mdn/browser-compat-data");
const oldest = require("../build_page/browsers.json");

/** The page is as usable without these: a browser ignores them, or the page asks for them first. */
const OPTIONAL = new Set([
  ...["resize", "text-wrap", "scrollbar-width", "scripting"],
  ...["forced-color-adjust", "-webkit-tap-highlight-color"],
  ...["Navigator/share", "Navigator/canShare"],
  "Request/body", // The page uses only Response's, which TypeScript declares in the same place.
]);

/** Whether one of the oldest browsers lacks a feature, even with a prefix that the page gives it. */
function isTooNew(feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support;
  const has = ([browser, version]) =>
    [support[browser]].flat().some(({ version_added: since, version_removed: until, ...way }) => {
      const isOn = !way.flags && !way.alternative_name && (!way.prefix || hasPrefixed(way.prefix));
      const number = (text) => Number.parseFloat(String(text).replace("≤", ""));
      return isOn && number(since) <= number(version) && !(number(until) <= number(version));
    });
  return Boolean(support) && !Object.entries(oldest).every(has);
}

/** TypeScript's types for the DOM. Each member's comment links to its page on MDN. */
export function domTypes() {
  const compiler = `@typescript/typescript-${process.platform}-${process.arch}/package.json`;
  const all = readFileSync(require.resolve(compiler).replace("package.json", "lib/lib.dom.d.ts"));
  const member = /\/API\/(\w+)\/(\w+)\)\s*\*\/\n(.*?(\w+)\??[(:<].*;\n(?: +\4[(<].*;\n)*)/g;
  const global = /^declare var (\w+): \{\n[\s\S]*?^\};/gm;
  return String(all)
    .replace(member, (text, type, name) =>
      isTooNew(api[type]?.[name]) && !OPTIONAL.has(`${type}/${name}`) ? "*/\n" : text,
    )
    .replace(global, (text, type) => (isTooNew(api[type]) ? "" : text));
}

/** The features of a style sheet that are too new, once esbuild has done what it can for them. */
export function tooNewIn(source) {
  const target = Object.entries(oldest).map((browser) => browser.join(""));
  const { code } = transformSync(source, { loader: "css", target });
  const found = new Set();
  walk(parse(code, { parseCustomProperty: true }), function (node) {
    const { type, name, property = this.declaration?.property } = node;
    if ((type === "Atrule" && name === "supports") || OPTIONAL.has(property ?? name))
      return this.skip;
    const feature = featureOf(node, css.properties[property]);
    if (isTooNew(feature, (prefix) => code.includes(prefix + (name ?? property)))) {
      found.add(generate(this.declaration ?? node).slice(0, 80));
    }
  });
  return [...found];
}

function featureOf({ type, name, value, children }, property) {
  const { types, selectors, "at-rules": atRules } = css;
  if (type === "Declaration") return property;
  if (type === "Identifier") return property?.[name];
  if (type === "Operator" && value === "/") return property?.alt_text;
  if (type === "Atrule") return atRules[name];
  if (type === "Feature") return atRules.media[name];
  if (type.startsWith("Pseudo")) return selectors[name];
  if (type !== "Function") return undefined;
  if (children.first?.name === "from") return types.color[name]?.relative_syntax;
  const groups = [types, types.color, types.image, types["easing-function"], types["basic-shape"]];
  return groups.map((group) => group[name] ?? group[`${name}-function`]).find(Boolean);
}

if (process.argv[1] === import.meta.filename) {
  writeFileSync("build/dom.d.ts", domTypes());
  const styles = "src/osmosis/web/styles";
  for (const file of readdirSync(styles).filter((name) => name.endsWith(".css"))) {
    for (const feature of tooNewIn(readFileSync(`${styles}/${file}`, "utf8"))) {
      console.error(`${styles}/${file}: too new for build_page/browsers.json: ${feature}`);
      process.exitCode = 1;
    }
  }
}
