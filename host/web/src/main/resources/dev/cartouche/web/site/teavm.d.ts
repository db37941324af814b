// TeaVM's loader, which the exporter puts beside these files.
import type { Program } from "./program.js";

/** Only the page's program exports more than `main`. */
export function load(
  wasm: Uint8Array,
): Promise<{ exports: { main(args: string[]): void } & Partial<Program> }>;
