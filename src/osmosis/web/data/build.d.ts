/** What the build puts in. `operations`, `transfer` and `tombstone` come from Python's table of operations. */
declare const BUILD: {
  release: string;
  /** The name of each language but English, by its tag. */
  languages: Record<string, string>;
  operations: Record<string, { reads: import("./store.js").Reads; is_slow: boolean }>;
  transfer: { format: string; version: number; sections: string[]; batch: number; game_bytes: number };
  /** The row of a deleted game, without its id and stamps. */
  tombstone: import("../model/replies.js").Row;
  /** See play/shared.py. */
  shared: Record<"games_in_a_sync" | "message_letters" | "contact_letters" | "ready_deals", number> & {
    time_penalty: { points: number; seconds: number };
  };
  worker: string;
  python: Record<"interpreter" | "modules", { address: string; bytes: number }>;
  memoryDatabase: string;
};

declare module "pyodide/pyodide.asm.mjs";
