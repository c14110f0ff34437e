// Runs a solution's top-level code, amid what LeetCode supplies.
"use strict";

const { builtinModules } = require("node:module");
const { compileFunction } = require("node:vm");
const { FILE, NO_LODASH, Unfit, describe, missingLibrary, ownLine } = require("./failures.js");
const { ignored, supplied } = require("./supplied.js");

const { defineProperty } = Object;

const BUILT_IN = new Set(builtinModules);
const TEST_FRAMEWORKS = /^(node:test|vitest|mocha|chai|ava|tape|@jest\/globals)$/;

/**
 * @typedef {object} Program A solution that has been loaded.
 * @property {Set<string>} words Every word of its source.
 * @property {(name: string) => any} definition What it defines at the top level under a name.
 * @property {any} exports
 */

/**
 * @param {import("./protocol").Job} job
 * @returns {Program}
 */
function load(job) {
  const body = compiled(job.source);
  const words = new Set(job.source.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu));
  const names = supplied(job);
  const own = { exports: {} };
  // As globals rather than parameters, all of these may be declared again.
  for (const [name, make] of Object.entries(names)) defineLazily(name, make);
  const ownRequire = Object.assign((/** @type {string} */ name) => required(name, names), { main: {} });
  Object.assign(globalThis, {
    module: own,
    exports: own.exports,
    require: ownRequire,
    __filename: FILE,
    __dirname: ".",
  });
  const given = new Set(Object.getOwnPropertyNames(globalThis));

  /** @type {(name: string) => unknown} */
  let evaluate;
  try {
    body.call(own.exports, (/** @type {typeof evaluate} */ inside) => (evaluate = inside));
  } catch (error) {
    throw missingLibrary(error) ? new Unfit(describe(error)) : error;
  }

  /** @param {string} name */
  function definition(name) {
    try {
      const value = evaluate(name);
      return given.has(name) && value === Reflect.get(globalThis, name) ? undefined : value;
    } catch {
      return undefined; // A keyword, or no name of the top level.
    }
  }
  // The API replaces any stand-in that lets the file run by itself.
  for (const [name] of job.api?.methods ?? []) {
    Reflect.set(globalThis, name, names[name]());
    definition(`${name} = globalThis.${name}`);
  }
  return { words, definition, exports: own.exports };
}

/**
 * The source as the body of a function, as in Node's own modules. It first hands out a way into its scope.
 * @param {string} source
 */
function compiled(source) {
  try {
    const opening = "arguments[0](function () { return eval('[' + arguments[0] + '][0]'); });";
    // A debugger lists the lines as they are, whatever their offset.
    if (process.env.KATA_PORT) return compileFunction(opening + source, [], { filename: FILE });
    return compileFunction(`${opening}\n${source}`, [], { filename: FILE, lineOffset: -1 });
  } catch (error) {
    // Node puts the place, the line and a caret before the stack.
    const place = /^kata_solution\.\w+:(\d+)(\n.*\n(.*))/.exec(/** @type {Error} */ (error).stack ?? "");
    const line = place && ownLine(Number(place[1]), place[3].indexOf("^") + 1);
    const unfit = new Unfit(describe(error) + (place ? `\n${FILE}:${line}${place[2].trimEnd()}` : ""));
    unfit.line = line;
    throw unfit;
  }
}

/**
 * @param {string} name
 * @param {() => unknown} make
 */
function defineLazily(name, make) {
  /** @param {unknown} value */
  const set = (value) => {
    defineProperty(globalThis, name, { value, configurable: true, writable: true });
    return value;
  };
  defineProperty(globalThis, name, { get: () => set(make()), set, configurable: true });
}

/**
 * The solution's `require`.
 * @param {string} name
 * @param {Record<string, () => unknown>} names What is supplied.
 */
function required(name, names) {
  if (TEST_FRAMEWORKS.test(name)) return ignored;
  if (BUILT_IN.has(name) || name.startsWith("node:")) return require(name);
  const lodash = /^lodash(?:[/.](\w+))?$/.exec(name);
  if (lodash) {
    if (!names._) throw new Unfit(NO_LODASH);
    return lodash[1] ? Reflect.get(Object(names._()), lodash[1]) : names._();
  }
  const isOwn = /^[./~#]|^@\//.test(name);
  const absence = isOwn
    ? `\`${name}\` is another file, but a solution runs alone; copy in what it needs`
    : `the library \`${name}\` is not supplied`;
  if (!isOwn && !name.startsWith("@datastructures-js/")) throw new Unfit(absence);

  // Such a module is not needed, if all that is taken from it is supplied.
  // People's own heaps differ too much for ours to stand in.
  const standsIn = (/** @type {string} */ key) => Object.hasOwn(names, key) && !(isOwn && key.endsWith("Heap"));
  const stem = name.replace(/^.*\/|\.[cm]?js$|[-_]/g, "").toLowerCase();
  const namesake = Object.keys(names).find((key) => key.toLowerCase() === stem && standsIn(key));
  const refuse = () => {
    throw new Unfit(absence);
  };
  return new Proxy(namesake ? Object(names[namesake]()) : refuse, {
    get(target, key) {
      if (typeof key === "symbol" || key in target) return target[key];
      return standsIn(key) ? names[key]() : refuse();
    },
  });
}

module.exports = { load };
