import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any sub-folder.
  base: "./",
  build: {
    outDir: "../src/tavla/static",
    emptyOutDir: true,
    target: "es2022",
    // The Content-Security-Policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  worker: { format: "es" },
});
