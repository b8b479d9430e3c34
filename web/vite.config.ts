import { defineConfig } from "vite";
import { policy } from "./build/policy.js";

export default defineConfig({
  // Relative addresses let the site work from any sub-folder.
  base: "./",
  plugins: [policy()],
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
