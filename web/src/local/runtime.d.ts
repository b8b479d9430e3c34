declare module "virtual:runtime" {
  export interface RuntimeFile {
    url: string;
    /** Uncompressed, as a response's body is read. */
    bytes: number;
  }
  export const loader: RuntimeFile;
  export const glue: RuntimeFile;
  export const interpreter: RuntimeFile;
  export const library: RuntimeFile;
  export const tavla: RuntimeFile;
  export const lockfile: import("pyodide").Lockfile;
}
