// The questions that a solution may ask about a hidden argument.
"use strict";

const { RangeError } = globalThis;

/** The hidden integer or array of the current case. */
const secret = { value: /** @type {any} */ (1), calls: 0 };

/** @param {number} number */
function compare(number) {
  secret.calls++;
  return +(secret.value > number) - +(secret.value < number);
}

const QUERIES = {
  "at-least": (/** @type {number} */ number) => compare(number) <= 0,
  compare,
  item(/** @type {number} */ index) {
    secret.calls++;
    if (index in secret.value) return secret.value[index];
    throw new RangeError(`the API was asked for index ${index}, and the length is ${secret.value.length}`);
  },
  length: () => secret.value.length,
};

/**
 * An object with its methods, which also work as free functions.
 * @param {import("./protocol").Api} api
 */
function methodsOf(api) {
  /** @type {Record<string, Function>} */
  const methods = {};
  for (const [name, query] of api.methods) methods[name] = QUERIES[query];
  return methods;
}

module.exports = { methodsOf, secret };
