// Lets a test ask the built worker, started by the page's own module.

export async function answers({ worker, interpreter, modules, messages }) {
  const python = { interpreter: { address: interpreter }, modules: { address: modules } };
  globalThis.BUILD = { worker, python };
  const { Python } = await import("../../src/osmosis/web/data/python.js");
  const started = await new Python().start();
  return Promise.all(messages.map(async (message) => (await started.answer(message)).text));
}
