import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/*.bundle.js", "**/.*/", "site/", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
