/** scripts/build-site writes built.js: Python's files, by address relative to it. */
export const PYTHON: {
  /** Pyodide's own. */
  folder: string;
  wasm: string;
  library: string;
  /** Of every file that the table's worker needs, in bytes. */
  sizes: Record<string, number>;
};
