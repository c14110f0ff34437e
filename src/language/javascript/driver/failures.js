// The replies that hold no answer.
"use strict";

const { Error, RangeError, ReferenceError, String } = globalThis;
const { stringify } = JSON;

const { KATA_FILE: FILE = "", KATA_MAP: MAP } = process.env;
const MAX_MESSAGE = 1000;
const FRAME = /^\s+at (?:(?:new |async )?(\S+)(?: \[as \S+\])? \()?kata_solution\.\w+:(\d+):(\d+)\)?$/gm;
const OTHER_STRUCTURES = /^(Stack|Trie|AvlTree|BinarySearchTree|(Doubly)?LinkedList) is not defined$/;
const NO_LODASH = `it needs the library lodash.\nRun: ${process.env.KATA_INSTALL}`;

Error.stackTraceLimit = 40;

/** What came back is no value. The words follow "returned". */
class Invalid extends Error {}

/** The solution cannot run. */
class Unfit extends Error {
  place = this.stack?.match(/kata_solution\.\w+:(\d+):(\d+)/);
  line = this.place ? ownLine(Number(this.place[1]), Number(this.place[2])) : null;

  /** @param {string} expected */
  reply(expected) {
    return `{"unfit":${quote(`${this.message}\n${expected}`)},"line":${this.line}}`;
  }
}

/**
 * The `crash` of a reply.
 * @param {unknown} error
 */
function crash(error, message = describe(error)) {
  let kind = "error";
  if (isStackOverflow(error)) {
    kind = "stack_overflow";
    message = `stack overflow (${message})`;
  }
  if (error instanceof RangeError && message.includes("allocation failed")) kind = "out_of_memory";
  let trace = "";
  for (const frame of String(error instanceof Error && error.stack).matchAll(FRAME)) {
    const name = frame[1]?.match(/[^.>]+$/)?.[0];
    const line = ownLine(Number(frame[2]), Number(frame[3]));
    trace += `${trace && ","}{"line":${line},"function":${name ? quote(name) : null}}`;
  }
  return `{"message":${quote(message)},"kind":"${kind}","trace":[${trace}]}`;
}

/** @type {import("node:module").SourceMap | undefined} */
let sourceMap;

/**
 * The line that the author wrote, for a place in what it was translated to. All count from 1.
 * @param {number} line
 * @param {number} column
 */
function ownLine(line, column) {
  if (!MAP) return line;
  sourceMap ??= new (require("node:module").SourceMap)(JSON.parse(require("node:fs").readFileSync(MAP, "utf8")));
  return (Reflect.get(sourceMap.findEntry(line - 1, column - 1), "originalLine") ?? 0) + 1;
}

/** @param {unknown} error */
function isStackOverflow(error) {
  return error instanceof RangeError && describe(error).includes("Maximum call stack size");
}

/** @param {unknown} error */
function describe(error) {
  try {
    const words = error instanceof Error ? `${error.name}: ${error.message}` : `threw ${String(error)}`;
    const library = missingLibrary(error);
    return (words.length > MAX_MESSAGE ? words.slice(0, MAX_MESSAGE) + "…" : words) + (library ? `; ${library}` : "");
  } catch {
    return "threw something that is not an Error";
  }
}

/**
 * What to do about a name that LeetCode takes from a library.
 * @param {unknown} error
 */
function missingLibrary(error) {
  if (!(error instanceof ReferenceError)) return null;
  if (error.message === "_ is not defined") return NO_LODASH;
  return OTHER_STRUCTURES.test(error.message) ? "of datastructures-js, only the queues and heaps are supplied" : null;
}

/**
 * A message as a JSON string, whatever it holds.
 * @param {string} text
 */
function quote(text) {
  return stringify(text.replace(/\p{Surrogate}/gu, "\ufffd"));
}

module.exports = { FILE, Invalid, NO_LODASH, Unfit, crash, describe, isStackOverflow, missingLibrary, ownLine, quote };
