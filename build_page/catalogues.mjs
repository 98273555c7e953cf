// Reads the .po files. engine/language.py describes the catalogue that each one becomes.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { runInNewContext } from "node:vm";
import { po } from "gettext-parser";

const NAME = "the name of this language, in itself\x04English";

/** Each language, with all of its messages and those that the page and its Python each need. */
export function readCatalogues(folder) {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => file.endsWith(".po")).map((file) => read(join(folder, file)));
}

function read(file) {
  const { headers, translations } = po.parse(readFileSync(file));
  const entries = Object.values(translations)
    .flatMap(Object.values)
    .filter(({ msgid, msgstr }) => msgid && msgstr.every(Boolean))
    .filter(({ comments }) => !comments?.flag?.includes("fuzzy"));
  const [, rule] = /plural=([\sn\d%=!<>&|?:()]+)/.exec(headers["Plural-Forms"]);
  const forms = runInNewContext(`Array.from({ length: 200 }, (_, n) => Number(${rule}))`);
  const language = parse(file).name;
  const keyOf = ({ msgctxt, msgid }) => (msgctxt ? `${msgctxt}\x04${msgid}` : msgid);
  const usedIn = (folders) => {
    const used = entries.filter(({ comments }) => folders.test(comments?.reference ?? ""));
    const messages = Object.fromEntries(used.map((entry) => [keyOf(entry), entry.msgstr]));
    return { language, messages, plurals: forms.join("") };
  };
  const whole = usedIn(/^/);
  const [page, python] = [/(^|\s)web\//, /(^|\s)(engine|analysis|play)\//].map(usedIn);
  return { language, name: whole.messages[NAME]?.[0] ?? language, whole, page, python };
}
