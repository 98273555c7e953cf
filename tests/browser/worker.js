// Lets a test ask the built Python worker directly.
import { wrap } from "comlink";

async function unzipped(address) {
  const { body } = await fetch(address);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export async function answers({ script, interpreter, modules, messages }) {
  const worker = wrap(new Worker(script, { type: "module" }));
  await worker.start(await Promise.all([interpreter, modules].map(unzipped)));
  return Promise.all(messages.map((message) => worker.answer(message)));
}
