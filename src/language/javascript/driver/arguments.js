// Turns the values of a request into what a solution takes.
"use strict";

const { methodsOf, secret } = require("./api.js");
const { LAYOUTS, fromTable } = require("./records.js");
const { NODES, directions } = require("./supplied.js");

const { Map, RangeError, parseInt } = globalThis;
const { isArray } = Array;
const { isInteger, isSafeInteger } = Number;

/**
 * @typedef {object} Arguments `values` and `nodes` have an item for every parameter, passed or not.
 * @property {any[]} values
 * @property {any[][]} nodes
 * @property {any[]} passed
 */

class Reader {
  /** @param {import("./loading.js").Program} program */
  constructor(program) {
    this.program = program;
    /** @type {Map<string, any>} */
    this.nodeClasses = new Map();
  }

  /**
   * @param {import("./protocol").Param[]} params
   * @param {any[]} raws
   * @param {number} first The index of the first parameter's value.
   * @returns {Arguments}
   */
  read(params, raws, first) {
    /** @type {Arguments} */
    const given = { values: [], nodes: [], passed: [] };
    for (let index = 0; index < params.length; index++) {
      const { role, type, api } = params[index];
      const raw = raws[first + index];
      given.nodes[index] = [];
      if (type === "directions") {
        directions.letters = raw.orders;
        directions.at = 0;
      } else if (api) {
        secret.value = raw;
        secret.calls = 0;
        if (type !== "int") given.values[index] = methodsOf(api);
      } else if (role === "plain") {
        given.values[index] = this.build(raw, type, given.nodes[index]);
      } else if ("node_of" in role) {
        for (const node of given.nodes[role.node_of]) if (node.val === raw) given.values[index] = node;
      } else if (raw >= 0) {
        const [chain, target] = [given.nodes[role.link[0]], given.nodes[role.link[1]][raw]];
        if (chain.length > 0) chain[chain.length - 1].next = target;
        else given.values[role.link[0]] = target;
      }
    }
    for (let index = 0; index < params.length; index++) {
      if (given.values[index] !== undefined) given.passed[given.passed.length] = given.values[index];
    }
    return given;
  }

  /**
   * @param {any} raw
   * @param {string} type
   * @param {any[]} nodes Gets the nodes that are made.
   * @returns {any}
   */
  build(raw, type, nodes) {
    if (type.includes("long")) refuseRounded(raw);
    if (isPlain(type)) return raw;
    if (type === "maze") return mapped(raw.walls, (/** @type {string} */ row) => mapped(row, cell));
    const element = elementOf(type);
    if (element) return mapped(raw, (item) => this.build(item, element, nodes));
    if (raw.length === 0) return null;

    const first = nodes.length;
    if (type in LAYOUTS) {
      fromTable(raw, LAYOUTS[type], this.nodeClass(LAYOUTS[type].class), nodes);
      return nodes[first];
    }
    const Kind = this.nodeClass(type === "GraphNode" ? "Node" : type);
    /** @param {number} value */
    const make = (value) => (nodes[nodes.length] = new Kind(value));
    if (type === "ListNode") {
      const made = mapped(raw, make);
      for (let index = 0; index < made.length; index++) made[index].next = made[index + 1] ?? null;
    } else if (type === "TreeNode") {
      const slots = mapped(raw, (value) => (value === null ? null : make(value)));
      for (let parent = first, slot = 1; parent < nodes.length; parent++) {
        nodes[parent].left = slots[slot++] ?? null;
        nodes[parent].right = slots[slot++] ?? null;
      }
    } else {
      const made = mapped(raw, (_, index) => make(index + 1));
      for (let index = 0; index < made.length; index++) {
        made[index].neighbors = mapped(raw[index], (value) => made[value - 1]);
      }
    }
    return nodes[first];
  }

  /**
   * The solution's own copy, if it will do: that may have methods of its own.
   * @param {string} name
   */
  nodeClass(name) {
    if (!this.nodeClasses.has(name)) {
      const Own = this.program.definition(name) ?? this.program.definition(`_${name}`);
      this.nodeClasses.set(name, holdsValue(Own) ? Own : NODES[name]);
    }
    return this.nodeClasses.get(name);
  }
}

/**
 * Solutions are spared such inputs. A reference or a rule would judge by another number than the case has.
 * @param {unknown} raw
 */
function refuseRounded(raw) {
  if (isArray(raw)) {
    for (let index = 0; index < raw.length; index++) refuseRounded(raw[index]);
  } else if (isRounded(raw)) {
    throw new RangeError(
      "JavaScript would round an integer beyond 2^53 - 1; use another language, or add a constraint to kata.toml",
    );
  }
}

/** @param {unknown} value */
function isRounded(value) {
  return isInteger(value) && !isSafeInteger(value);
}

/** @param {any} Kind */
function holdsValue(Kind) {
  try {
    return new Kind(7).val === 7;
  } catch {
    return false;
  }
}

/** @param {string} digit */
function cell(digit) {
  const walls = parseInt(digit, 16);
  return { n: (walls & 1) > 0, e: (walls & 2) > 0, s: (walls & 4) > 0, w: (walls & 8) > 0, visited: false };
}

/**
 * Whether JSON gives its values as they are.
 * @param {string} type
 */
function isPlain(type) {
  return type === type.toLowerCase() && type !== "maze";
}

/**
 * The element type of an array or list, and nothing for any other type.
 * @param {string} type
 */
function elementOf(type) {
  if (type.endsWith("[]")) return type.slice(0, -2);
  return type.startsWith("list<") ? type.slice(5, -1) : "";
}

/**
 * @template [T=any]
 * @template [U=any]
 * @param {ArrayLike<T>} items
 * @param {(item: T, index: number) => U} change
 */
function mapped(items, change) {
  /** @type {U[]} */
  const changed = [];
  for (let index = 0; index < items.length; index++) changed[index] = change(items[index], index);
  return changed;
}

module.exports = { Reader, elementOf, isPlain, isRounded, mapped };
