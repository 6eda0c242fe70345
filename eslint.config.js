import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "generated"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["**/site/worker/**"], languageOptions: { globals: globals.worker } },
  { files: ["browser-tests/**"], languageOptions: { globals: globals.node } },
];
