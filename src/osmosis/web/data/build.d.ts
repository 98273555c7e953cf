/** What the build puts in. `operations` and `transfer` come from Python's table of operations. */
declare const BUILD: {
  release: string;
  operations: Record<string, { reads: import("./store.js").Reads; is_slow: boolean }>;
  transfer: { format: string; version: number; sections: string[]; batch: number };
  worker: string;
  python: Record<"interpreter" | "modules", { address: string; bytes: number }>;
  memoryDatabase: string;
};

declare module "pyodide/pyodide.asm.mjs";
