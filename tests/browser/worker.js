// Lets a test ask the built Python worker directly.
import { proxy, wrap } from "comlink";

export async function answers({ script, interpreter, modules, messages }) {
  const worker = wrap(new Worker(script, { type: "module" }));
  await worker.start(
    interpreter,
    modules,
    proxy(() => {}),
  );
  return Promise.all(messages.map((message) => worker.answer(message)));
}
