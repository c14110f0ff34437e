// The three kinds of call: a function, the methods of a class in turn, and a round trip.
"use strict";

const { isList, kindOf } = require("./answers.js");
const { Reader, mapped } = require("./arguments.js");
const { Invalid } = require("./failures.js");
const { findClass, findCurried, findFunction, methodName } = require("./lookup.js");

const { apply, construct } = Reflect;
const { values } = Object;
const { Map, Set } = globalThis;

/**
 * @typedef {import("./protocol").Interface} Interface
 * @typedef {import("./protocol").Signature} Signature
 * @typedef {import("./loading.js").Program} Program
 * @typedef {InstanceType<typeof import("./channel.js").Stopwatch>} Stopwatch
 * @typedef {InstanceType<typeof import("./answers.js").Writer>} Writer
 * @typedef {(request: any[], watch: Stopwatch, writer: Writer) => string} Call Gives the value of the reply, in JSON.
 */

/**
 * What serves each index of a request.
 * @param {Program} program
 * @param {Interface} wanted
 * @returns {Call[]}
 */
function bind(program, wanted) {
  if (wanted.class) return [classCall(program, wanted.class)];
  if (wanted.round_trip) return roundTripCalls(program, wanted.round_trip);
  return mapped(wanted.functions ?? [], (signature) => functionCall(program, signature));
}

/**
 * @param {Program} program
 * @param {Signature} signature
 * @returns {Call}
 */
function functionCall(program, signature) {
  const find = findCurried(program, signature) ?? findFunction(program, "Solution", signature.name);
  const reader = new Reader(program);
  return (request, watch, writer) => {
    const given = reader.read(signature.params, request, 1);
    return writer.answer(signature, given, timed(watch, find, given.passed));
  };
}

/**
 * @param {Program} program
 * @param {NonNullable<Interface["class"]>} wanted
 * @returns {Call}
 */
function classCall(program, { name, params, methods }) {
  const methodNames = mapped(methods, (method) => method.name);
  const owner = findClass(program, name, methodNames);
  const reader = new Reader(program);
  const signatures = new Map(mapped(methods, (method) => /** @type {const} */ ([method.name, method])));
  /** @type {Map<string, string>} */
  const spellings = new Map();
  return ([, names, lists], watch, writer) => {
    const called = mapped(names, (name, index) => (index > 0 && signatures.get(name)) || { name, params, returns: {} });
    const given = mapped(called, (signature, index) => reader.read(signature.params, lists[index], 0));
    const results = [null];
    /** @type {Map<number, string>} */
    const written = new Map();
    watch.start();
    const object = construct(owner, given[0].passed);
    for (let index = 1; index < called.length; index++) {
      const { name, returns } = called[index];
      let spelt = spellings.get(name) ?? "";
      if (!spelt) spellings.set(name, (spelt = methodName(object, name) ?? name));
      const result = (results[index] = object[spelt](...given[index].passed));
      // A later call may change an array, so it is written now, with the clock stopped.
      if (returns !== "nothing" && ((result && typeof result === "object") || "argument" in returns)) {
        watch.stop();
        written.set(index, writer.answer(called[index], given[index], result));
        watch.start();
      }
    }
    watch.stop();
    let text = "[null";
    for (let index = 1; index < called.length; index++) {
      text += "," + (written.get(index) ?? writer.answer(called[index], given[index], results[index]));
    }
    return text + "]";
  };
}

/**
 * @param {Program} program
 * @param {NonNullable<Interface["round_trip"]>} trip
 * @returns {Call[]} The whole trip, the encoding alone, and the decoding alone.
 */
function roundTripCalls(program, trip) {
  const encode = findFunction(program, trip.class, trip.encode);
  const decode = findFunction(program, trip.class, trip.decode);
  const reader = new Reader(program);
  /** @type {Call} */
  const decoding = (request, watch, writer) => {
    writer.takesNumerals = true;
    return writer.write(timed(watch, decode, [request[1]]), trip.param.type);
  };
  /** @type {Call} */
  const encoding = (request, watch, writer) =>
    writer.write(timed(watch, encode, reader.read([trip.param], request, 1).passed), "string");
  /** @type {Call} */
  const both = (request, watch, writer) => {
    const given = reader.read([trip.param], request, 1);
    const text = timed(watch, encode, given.passed);
    if (isList(text)) {
      if (holdsInput(text, given)) throw new Invalid(`its own input from \`${trip.encode}\`, not a string`);
      writer.warning = `\`${trip.encode}\` returns an array, which only JavaScript may do; return a string`;
    } else if (text !== null && typeof text !== "string") {
      // Null often stands for the empty tree, and LeetCode hands it on as it is.
      throw new Invalid(`${kindOf(text)} from \`${trip.encode}\`, not a string`);
    }
    return decoding([0, text], watch, writer);
  };
  return [both, encoding, decoding];
}

/**
 * Whether the input or one of its nodes was handed on, and so not encoded.
 * @param {object} encoded
 * @param {import("./arguments.js").Arguments} given
 */
function holdsInput(encoded, given) {
  const originals = new Set(given.nodes[0]).add(given.values[0]);
  const reached = new Set([encoded]);
  for (const object of reached) {
    if (originals.has(object)) return true;
    for (const part of values(object)) if (part && typeof part === "object") reached.add(part);
  }
  return false;
}

/**
 * @param {Stopwatch} watch
 * @param {() => [any, Function]} find
 * @param {unknown[]} passed
 */
function timed(watch, find, passed) {
  watch.start();
  const found = find();
  const result = apply(found[1], found[0], passed);
  watch.stop();
  return result;
}

module.exports = { bind };
