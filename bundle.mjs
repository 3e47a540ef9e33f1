// Bundles each widget's script with what it imports, because anywidget takes a single module.
// The bundles are committed, so a learner needs no Node. With --check, a stale one is an error.
import { existsSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";

const { outputFiles = [] } = buildSync({
  entryPoints: ["perceptron/widgets/js/*.js"],
  outdir: "perceptron/widgets/static",
  entryNames: "[name].bundle",
  banner: { js: "// Generated from ../js by `npm run build`. Do not edit." },
  bundle: true,
  format: "esm",
  charset: "utf8",
  write: !process.argv.includes("--check"),
});

for (const { path, text } of outputFiles) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is out of date. Run: npm run build`);
    process.exitCode = 1;
  }
}
