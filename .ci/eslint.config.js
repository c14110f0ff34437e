// Lints the JavaScript driver and solutions. Known mistakes are faulty on purpose.
"use strict";

const js = require("@eslint/js");
const globals = require("globals");

const SUPPLIED =
  "ListNode TreeNode _Node Interval randomizeDirection PriorityQueue MinPriorityQueue MaxPriorityQueue Queue Deque";

module.exports = [
  { ignores: ["solutions/*/wrong/"] },
  js.configs.recommended,
  {
    files: ["src/**/*.js", ".ci/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    files: ["solutions/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: Object.fromEntries(SUPPLIED.split(" ").map((name) => [name, "readonly"])),
    },
    // A solution's top-level names are used by the driver.
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
