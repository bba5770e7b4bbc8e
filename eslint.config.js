import js from "@eslint/js";
import globals from "globals";

const message = "Players' text must stay text: build elements, and use textContent.";

export default [
  { ignores: [".venv/", "build/", "data/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message },
        { property: "outerHTML", message },
        { property: "insertAdjacentHTML", message },
      ],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["static/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["benchmarks/**", "tests/**"], languageOptions: { globals: globals.node } },
];
