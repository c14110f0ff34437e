// Turns kata_solution.ts into kata_solution.js, with a source map unless every line stays where it is.
// The argument is the folder of the package `typescript`. Without one, Node does the work.
"use strict";

const { readFileSync, writeFileSync } = require("node:fs");

const FILE = "kata_solution.ts";
const source = readFileSync(FILE, "utf8");

if (process.argv[2]) byLibrary(require(process.argv[2]));
else byNode(Reflect.get(require("node:module"), "stripTypeScriptTypes"));

/** @param {(source: string, options: object) => string} strip */
function byNode(strip) {
  try {
    writeFileSync("kata_solution.js", strip(source, {}));
  } catch (error) {
    try {
      // Up to version 25, Node can also translate what is more than a type.
      const [script, map] = strip(source, { mode: "transform", sourceMap: true }).split(/^\/\/# source.*base64,/m);
      write(script, Buffer.from(map, "base64").toString());
    } catch {
      const { code, message, stack } = /** @type {any} */ (error);
      const line =
        /^.*:(\d+)\n/.exec(stack)?.[1] ?? /\[(\d+):\d+\]|\b(\d+) \|.*\n.*\^/.exec(message)?.slice(1).join("");
      refuse(line, `${code === "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX" ? "unsupported" : "error"}: ${message}`);
    }
  }
}

/** @param {any} typescript */
function byLibrary(typescript) {
  const compilerOptions = { target: "es2022", module: "esnext", sourceMap: true };
  const made = typescript.transpileModule(source, { fileName: FILE, compilerOptions, reportDiagnostics: true });
  for (const { file, start, messageText } of made.diagnostics) {
    const line = file && file.getLineAndCharacterOfPosition(start).line + 1;
    refuse(line, `error: ${typescript.flattenDiagnosticMessageText(messageText, "\n")}`);
  }
  write(made.outputText, made.sourceMapText);
}

/**
 * @param {string} script
 * @param {string} map
 */
function write(script, map) {
  writeFileSync("kata_solution.js", script);
  writeFileSync("kata_solution.js.map", map);
}

/**
 * @param {number | string | undefined} line
 * @param {string} message
 */
function refuse(line, message) {
  console.log(`${FILE}:${line ? `${line}:` : ""} ${message}`);
  process.exit(1);
}
