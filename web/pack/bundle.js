/** Bundles the front end into a folder that holds its fonts, with a list of the files that went in. */

import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2];
const common = {
  bundle: true,
  minify: true,
  metafile: true,
  outdir,
  target: "es2022",
  loader: { ".ttf": "dataurl" },
  nodePaths: [outdir],
};
const results = await Promise.all([
  build({ ...common, entryPoints: ["src/main.js", "src/standalone.css"], format: "iife" }),
  build({ ...common, entryPoints: ["src/worker.js"], format: "esm" }),
]);
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(`${outdir}/inputs.json`, JSON.stringify(inputs));
