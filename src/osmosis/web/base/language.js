// Messages in the page's language. docs/languages.md explains the notation, and
// engine/language.py reads the same catalogues in Python.

/** @typedef {Record<string, string | number>} Values */

const ENGLISH = { language: "en", messages: {}, plurals: "10".padEnd(200, "1") };
/**
 * A translated page loads its catalogue before any other script, so constants may use `tr` too.
 * @type {{language: string, messages: Record<string, string[] | undefined>, plurals: string, python?: string}}
 */
export const catalogue = Reflect.get(globalThis, "catalogue") ?? ENGLISH;
/** Joins a context to its message, as in gettext. */
const CONTEXT = "\x04";

/** For `Intl`. English is written with the day before the month. */
export const LOCALE = catalogue === ENGLISH ? "en-GB" : catalogue.language;

/** The other forms of each term, by its usual form. @type {Map<string, Record<string, string>>} */
const forms = new Map();

/** A message, translated and filled in. @param {string} message @param {Values} [values] */
export const tr = (message, values) => filled(translation(message, message), values);

/** The same, for words that would be ambiguous without a context. @param {string} context @param {string} message @param {Values} [values] */
export const trc = (context, message, values) =>
  filled(translation(context + CONTEXT + message, message), values);

/** A message about a count, which fills the place `{n}`. @param {string} one @param {string} many @param {number} n @param {Values} [values] */
export function trn(one, many, n, values) {
  const translated = catalogue.messages[one];
  const form = Number((translated ? catalogue : ENGLISH).plurals[n < 200 ? n : 100 + (n % 100)]);
  return filled((translated ?? [one, many])[form], { n, ...values });
}

/** A name that a sentence can ask for in another form, as in `{card:acc}`. @param {string} context @param {string} message @param {Values} [values] */
export function term(context, message, values) {
  const [usual, ...others] = trc(context, message, values).split("|");
  forms.set(usual, Object.fromEntries(others.map((other) => other.split("="))));
  return usual;
}

/** Words joined as in a sentence: "3, 9 and king". @param {string[]} words @param {"conjunction" | "disjunction"} [type] */
export function listed(words, type = "conjunction") {
  const joined = (form = "") =>
    new Intl.ListFormat(LOCALE, { type }).format(words.map((word) => inForm(word, form)));
  const names = words.flatMap((word) => Object.keys(forms.get(word) ?? {}));
  if (names.length) forms.set(joined(), Object.fromEntries(names.map((n) => [n, joined(n)])));
  return joined();
}

/** Whole sentences, one after another. Each gets a full stop if it lacks an end. @param {(string | false | null | undefined)[]} parts */
export function sentences(...parts) {
  const [first = "", ...rest] = parts
    .flatMap((part) => part || [])
    .map((text) =>
      /[.?!…。？！]\s?[”“»」]?$/.test(text) ? text : trc("ends a sentence", "{text}.", { text }),
    );
  return rest.reduce((a, b) => trc("joins sentences", "{a} {b}", { a, b }), first);
}

/** @param {string} key @param {string} english */
const translation = (key, english) => catalogue.messages[key]?.[0] ?? english;

/** @param {string} message @param {Values} [values] */
function filled(message, values) {
  if (!values) return message;
  return message.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, form) => {
    const text = inForm(values[name.toLowerCase()], form);
    return /^[A-Z]/.test(name) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  });
}

/** @param {string | number} value @param {string} form */
const inForm = (value, form) =>
  typeof value === "number" ? value.toLocaleString(LOCALE) : (forms.get(value)?.[form] ?? value);
