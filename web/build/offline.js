// Writes sw.js, last of all: the service worker, with the list of this release's files.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { transformWithOxc } from "vite";
import { ROOT } from "./paths.js";

const SOURCE = `${ROOT}web/src/offline/service-worker.ts`;

const digest = (data) => createHash("sha256").update(data).digest("base64");

export function offline() {
  return {
    name: "tavla:offline",
    writeBundle: {
      sequential: true,
      order: "post",
      async handler({ dir }, bundle) {
        const files = readdirSync(dir, { recursive: true })
          .map((path) => path.replaceAll("\\", "/"))
          .filter((path) => !/\.(br|gz)$/.test(path) && statSync(`${dir}/${path}`).isFile())
          .sort()
          .map((path) => [path, `sha256-${digest(readFileSync(`${dir}/${path}`))}`]);
        const entry = Object.values(bundle).find((file) => file.isEntry).fileName;
        const release = { id: digest(JSON.stringify(files)).slice(0, 12), entry, files };
        const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
        writeFileSync(`${dir}/sw.js`, `const RELEASE = ${JSON.stringify(release)};\n${code}`);
      },
    },
  };
}
