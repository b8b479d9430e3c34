// Writes X.br and X.gz beside each hashed asset that they make smaller. Browsers ask for Brotli
// only over HTTPS, so a phone on a LAN needs the gzip.
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { CACHE } from "./paths.js";

/** Brotli's two higher levels would add half a minute to every install from source. */
const QUALITY = 9;
const WORTHWHILE = 0.9;
const KEPT_FROM_BYTES = 200_000;

const ENCODERS = {
  br: (data) =>
    promisify(zlib.brotliCompress)(data, {
      params: {
        [zlib.constants.BROTLI_PARAM_QUALITY]: QUALITY,
        [zlib.constants.BROTLI_PARAM_LGWIN]: 24,
      },
    }),
  gz: (data) => promisify(zlib.gzip)(data, { level: 6 }),
};

async function encoded(folder, name, extension) {
  const data = await readFile(`${folder}/${name}`);
  if (data.length < KEPT_FROM_BYTES) return ENCODERS[extension](data);
  const kept = `${CACHE}compressed/${name}.${extension}`;
  return readFile(kept).catch(async () => {
    const smaller = await ENCODERS[extension](data);
    await writeFile(kept, smaller);
    return smaller;
  });
}

export function compress() {
  return {
    name: "tavla:compress",
    async writeBundle({ dir }) {
      const folder = `${dir}/assets`;
      await mkdir(`${CACHE}compressed`, { recursive: true });
      const write = async (name, extension) => {
        const smaller = await encoded(folder, name, extension);
        const { size } = await stat(`${folder}/${name}`);
        if (smaller.length < size * WORTHWHILE) {
          await writeFile(`${folder}/${name}.${extension}`, smaller);
        }
      };
      const names = await readdir(folder);
      await Promise.all(names.flatMap((name) => [write(name, "br"), write(name, "gz")]));
    },
  };
}
