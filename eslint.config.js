import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import scripts from "./scripts/browsers/scripts-rule.js";
import styles from "./scripts/browsers/styles-rule.js";

const message = "Players' text must stay text: build elements, and use textContent.";
const browsers = { rules: { scripts, styles } };

export default [
  { ignores: [".venv/", "build/", "data/", "dist/"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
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
  { files: ["{static,tests}/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["{benchmarks,tests}/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["static/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { browsers },
    rules: { "browsers/scripts": "error" },
  },
  {
    files: ["static/**/*.css"],
    language: "css/css",
    plugins: { browsers, css },
    rules: { "browsers/styles": "error" },
  },
];
