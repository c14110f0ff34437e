// Which of a file's definitions the kata means.
"use strict";

const { methodsOf } = require("./api.js");
const { Unfit } = require("./failures.js");

const { Map, Object } = globalThis;
const { getOwnPropertyNames, getPrototypeOf } = Object;

/** @typedef {import("./loading.js").Program} Program */

/**
 * The function of a name: a free one, or a method of a new object.
 * @param {Program} program
 * @param {string} ownerName
 * @param {string} name
 * @returns {() => [any, Function]} What gives `this` and the function for a case.
 */
function findFunction(program, ownerName, name) {
  const { exports } = program;
  const isDefault = typeof exports === "function" && !isClass(exports) && (!exports.name || same(exports.name, name));
  const free = findNamed(program, name) ?? (isDefault ? exports : undefined);
  const owner = free && !isHelper(free.name) ? undefined : findOwner(program, ownerName, [name]);
  if (free && !hasMethods(owner, [name])) return () => [undefined, free];
  if (!owner) throw new Unfit(`no function is named \`${name}\`, in any spelling`);
  const isStatic = methodName(owner, name) !== undefined;
  const holder = () => (isStatic ? owner : new owner());
  const method = methodName(holder(), name);
  if (!method) throw new Unfit(`\`${owner.name}\` has no method \`${name}\`, in any spelling`);
  return () => {
    const object = holder();
    return [object, object[method]];
  };
}

/**
 * The same for LeetCode's other form: `solution` takes the functions of an API, and returns the function.
 * @param {Program} program
 * @param {import("./protocol").Signature} signature
 * @returns {(() => [any, Function]) | undefined}
 */
function findCurried(program, { name, params }) {
  for (const { api, type } of params) {
    const outer = api && type === "int" && !findNamed(program, name) && findNamed(program, "solution");
    if (outer && !hasMethods(outer, [name])) return () => [undefined, outer(...Object.values(methodsOf(api)))];
  }
  return undefined;
}

/**
 * The class of this name, else the only one with the methods.
 * @param {Program} program
 * @param {string} name
 * @param {string[]} methods
 */
function findClass(program, name, methods) {
  const owner = findNamed(program, name) ?? findOwner(program, name, methods);
  if (typeof owner !== "function") throw new Unfit(`no class is named \`${name}\`, and no other has its methods`);
  for (const method of methods) {
    // A constructor may add methods to its object, so only one that is never named is surely missing.
    if (!methodName(owner.prototype, method) && !spelling(method, program.words)) {
      throw new Unfit(`\`${owner.name || name}\` has no method \`${method}\`, in any spelling`);
    }
  }
  return owner;
}

/**
 * A top-level or exported function or class.
 * @param {Program} program
 * @param {string} name
 */
function findNamed({ words, definition, exports }, name) {
  // `lruCache` beside `LRUCache` is an object.
  const functions = new Map();
  for (const word of words) {
    const value = same(word, name) && (definition(word) ?? exports?.[word]);
    if (typeof value === "function") functions.set(word, value);
  }
  return functions.get(spelling(name, functions.keys()));
}

/**
 * The class or object of this name if it has the methods, else the last or only one that has.
 * @param {Program} program
 * @param {string} name
 * @param {string[]} methods
 * @returns {any}
 */
function findOwner({ words, definition, exports }, name, methods) {
  const named = definition(name);
  if (hasMethods(named, methods) || (isClass(named) && spelling(methods[0], words))) return named;
  const classes = new Map();
  const objects = new Map();
  for (const word of words) {
    const value = definition(word);
    if (hasMethods(value, methods)) (typeof value === "function" ? classes : objects).set(value, word);
  }
  const able = classes.size > 0 ? classes : objects;
  if (able.size > 1) {
    for (const word of ["Rules", process.env.KATA_CLASS ?? name]) {
      if (able.has(definition(word))) return definition(word);
    }
    const [first, second] = able.values();
    throw new Unfit(`\`${methods[0]}\` is defined in ${first} and ${second}; call one of them \`${name}\``);
  }
  return able.keys().next().value ?? (hasMethods(exports, methods) ? exports : undefined);
}

/**
 * @param {any} owner
 * @param {string[]} methods
 */
function hasMethods(owner, methods) {
  if (Object(owner) !== owner) return false;
  for (const method of methods) {
    if (!methodName(owner, method) && !methodName(owner.prototype, method)) return false;
  }
  return true;
}

/**
 * An object's spelling of a method that the solution wrote.
 * @param {any} object
 * @param {string} name
 */
function methodName(object, name) {
  for (let level = object; level; level = getPrototypeOf(level)) {
    const found = spelling(name, getOwnPropertyNames(level));
    const value = found && Object.getOwnPropertyDescriptor(level, found)?.value;
    const isWritten = typeof value === "function" && (level === object || !`${value}`.endsWith("[native code] }"));
    if (isWritten) return found;
  }
  return undefined;
}

/** @param {unknown} value */
function isClass(value) {
  return typeof value === "function" && /^class\b/.test(`${value}`);
}

/**
 * The name itself, else another spelling of it.
 * @param {string} name
 * @param {Iterable<string>} among
 */
function spelling(name, among) {
  let found;
  for (const other of among) {
    if (other === name) return other;
    if (same(other, name) && (!found || isHelper(found))) found = other;
  }
  return found;
}

/**
 * `_solve` or `solve_` beside `solve` is its private part.
 * @param {string} name
 */
function isHelper(name) {
  return name.startsWith("_") || name.endsWith("_");
}

/**
 * `isValidBST` is `is_valid_bst`.
 * @param {string} one
 * @param {string} other
 */
function same(one, other) {
  return one.replaceAll("_", "").toLowerCase() === other.replaceAll("_", "").toLowerCase();
}

module.exports = { findClass, findCurried, findFunction, methodName };
