// Writes what a solution returned as JSON: as it is, even if it is of the wrong type, unless LeetCode takes it.
"use strict";

const { secret } = require("./api.js");
const { elementOf, isPlain, isRounded, mapped } = require("./arguments.js");
const { Invalid } = require("./failures.js");
const { LAYOUTS, toTable } = require("./records.js");

const { Map, Set } = globalThis;
const { isArray } = Array;
const { isView } = ArrayBuffer;
const { isFinite } = Number;
const { stringify } = JSON;

const MAX_DEPTH = 64;
/** More than fit in an answer. Only a tree that shares its subtrees can grow so large at no cost. */
const MAX_NODES = 1 << 23;
const NUMBER_FOR_BOOLEAN = "it returns 1 or 0 for a boolean, which only JavaScript may do; return true or false";

class Writer {
  /**
   * Nodes that may not be part of the answer.
   * @type {Set<unknown> | null}
   */
  originals = null;

  /** LeetCode compares a decoded tree as text, so there a node may hold "7" for 7. */
  takesNumerals = false;
  /** How the answer was made to fit, if it was. */
  warning = "";

  /**
   * @param {import("./protocol").Signature} signature
   * @param {import("./arguments.js").Arguments} given
   * @param {any} result
   */
  answer(signature, given, result) {
    let text = this.result(signature, given, result);
    if (!signature.after?.length) return text;
    this.originals = null;
    for (const index of signature.after) {
      const { api, type } = signature.params[index];
      text += `,${api ? secret.calls : this.write(given.values[index], type)}`;
    }
    return `[${text}]`;
  }

  /**
   * @param {import("./protocol").Signature} signature
   * @param {import("./arguments.js").Arguments} given
   * @param {any} result
   */
  result({ params, returns }, given, result) {
    if (returns === "nothing") return "null";
    const { value, tuple, argument, prefix_of, copy_of, index_in, node_of = index_in ?? 0 } = returns;
    if (value) return this.write(result, value);
    if (tuple) {
      if (!isArray(result) || result.length !== tuple.length) {
        throw new Invalid(`${kindOf(result)}, not an array of ${tuple.length} values`);
      }
      return list(result, (part, index) => this.write(part, tuple[index]));
    }
    if (argument !== undefined) return this.write(given.values[argument], params[argument].type);
    if (prefix_of !== undefined) {
      // What lies beyond may be anything, even what JSON cannot hold.
      if (result in given.values[prefix_of]) given.values[prefix_of].length = result;
      return plain(result);
    }
    if (copy_of !== undefined) {
      this.originals = new Set(given.nodes[copy_of]);
      return this.write(result, params[copy_of].type);
    }
    if (result == null) return index_in === undefined ? "null" : "-1";
    for (let index = 0; index < given.nodes[node_of].length; index++) {
      if (given.nodes[node_of][index] === result) return plain(index_in === undefined ? result.val : index);
    }
    throw new Invalid(`${kindOf(result)} that is not one of the nodes of \`${params[node_of].name}\``);
  }

  /**
   * @param {any} value
   * @param {string} type
   * @returns {string}
   */
  write(value, type) {
    if (type === "bool" && (value === 1 || value === 0)) {
      this.warning = NUMBER_FOR_BOOLEAN;
      return `${value === 1}`;
    }
    if (type === "long" && isRounded(value)) {
      throw new Invalid(`${value}, which is beyond 2^53 - 1 and so may be rounded; a BigInt is exact`);
    }
    const element = elementOf(type);
    const hasItemsToCheck = element && (type.includes("bool") || type.includes("long")) && isList(value);
    if (value == null || (isPlain(type) && !hasItemsToCheck)) return plain(value);
    if (type === "maze") return maze(value);
    if (element) return list(value, (item) => this.write(item, element));
    if (type in LAYOUTS) return plain(toTable(value, LAYOUTS[type], this.originals));
    if (!isNode(value)) throw new Invalid(`${kindOf(value)}, not a ${type}`);
    if (type === "GraphNode") return plain(this.graph(value));
    const nodes = type === "ListNode" ? chain(value) : levels(value);
    return list(nodes, (node) => (node == null ? "null" : plain(this.valueIn(node))));
  }

  /** @param {any} first */
  graph(first) {
    const nodes = new Set([first]);
    const adjacency = new Map();
    for (const node of nodes) {
      const neighbours = mapped(node.neighbors ?? [], (other) => {
        nodes.add(linked(other));
        return other.val;
      });
      adjacency.set(this.valueIn(node), neighbours);
    }
    if (adjacency.size < nodes.size) throw new Invalid("a graph in which two nodes have the same value");
    const rows = mapped({ length: nodes.size }, (_, index) => {
      if (!adjacency.has(index + 1)) throw new Invalid(`a graph whose nodes are not numbered 1 to ${nodes.size}`);
      return adjacency.get(index + 1);
    });
    if (first.val !== 1) throw new Invalid(`node ${first.val} of a graph, not node 1`);
    return rows;
  }

  /** @param {any} node */
  valueIn(node) {
    if (this.originals?.has(node)) throw new Invalid("a copy that shares a node with the original");
    const { val } = node;
    if (val == null) throw new Invalid(`a node whose value is ${val}`);
    return this.takesNumerals && typeof val === "string" && /^-?\d+$/.test(val) ? +val : val;
  }
}

/** @param {any} head */
function chain(head) {
  const nodes = [];
  for (let node = head; node != null; node = node.next) {
    // In a cycle, the node at some index k comes again at 2k + 1.
    if (node === nodes[(nodes.length - 1) >> 1]) throw new Invalid("a list with a cycle");
    nodes[nodes.length] = linked(node);
  }
  return nodes;
}

/** @param {any} root */
function levels(root) {
  const slots = [root];
  /** @type {Set<unknown> | null} */
  let seen = new Set();
  for (let index = 0; index < slots.length; index++) {
    const node = slots[index];
    if (node == null) continue;
    if (seen?.has(node)) {
      checkSharedSubtrees(root);
      seen = null;
    }
    seen?.add(linked(node));
    slots[slots.length] = node.left;
    slots[slots.length] = node.right;
  }
  while (slots[slots.length - 1] == null) slots.length--;
  return slots;
}

/**
 * A node that is met twice is harmless, unless it is its own descendant.
 * @param {any} root
 */
function checkSharedSubtrees(root) {
  const ON_PATH = -1;
  const sizes = new Map().set(null, 0).set(undefined, 0).set(root, ON_PATH);
  for (const path = [root]; path.length > 0;) {
    const node = path[path.length - 1];
    const left = sizes.get(node.left);
    const right = sizes.get(node.right);
    if (left === ON_PATH || right === ON_PATH) throw new Invalid("a tree with a cycle");
    if (left === undefined || right === undefined) {
      sizes.set((path[path.length] = linked(left === undefined ? node.left : node.right)), ON_PATH);
    } else {
      if (left + right >= MAX_NODES) throw new Invalid(`a tree of more than ${MAX_NODES} nodes`);
      sizes.set(node, 1 + left + right);
      path.length--;
    }
  }
}

/** @param {unknown} value */
function isNode(value) {
  return typeof value === "object" && value !== null && "val" in value;
}

/** @param {any} value */
function linked(value) {
  if (!isNode(value)) throw new Invalid(`a node that links to ${kindOf(value)}`);
  return value;
}

/**
 * @param {any} value
 * @returns {string}
 */
function plain(value, depth = 0) {
  switch (typeof value) {
    case "number":
      if (!isFinite(value)) throw new Invalid(value === value ? "an infinity" : "NaN");
      return `${value}`;
    case "bigint":
      if (value >= 2n ** 64n || value < -(2n ** 63n)) throw new Invalid("an integer of more than 64 bits");
      return `${value}`;
    case "boolean":
      return `${value}`;
    case "string":
      if (/\p{Surrogate}/u.test(value)) throw new Invalid("a string that is not Unicode text");
      return stringify(value);
  }
  if (value == null) return "null";
  if (depth >= MAX_DEPTH) throw new Invalid(`an array that holds itself, or is nested more than ${MAX_DEPTH} deep`);
  return list(value, (item) => plain(item, depth + 1));
}

/**
 * Like LeetCode, it takes a typed array for an array.
 * @param {any} value
 */
function isList(value) {
  return isArray(value) || (isView(value) && "length" in value);
}

/**
 * @param {any} items
 * @param {(item: any, index: number) => string} write
 */
function list(items, write) {
  if (!isList(items)) throw new Invalid(kindOf(items));
  const array = /** @type {any[]} */ (items);
  let text = "[";
  for (let index = 0; index < array.length; index++) text += (index > 0 ? "," : "") + write(array[index], index);
  return text + "]";
}

/** @param {any} rows */
function maze(rows) {
  const walls = list(rows, (row) => {
    if (!isArray(row)) throw new Invalid(`a maze with ${kindOf(row)} for a row`);
    if (row.length !== rows[0].length) throw new Invalid("a maze whose rows differ in length");
    let digits = "";
    for (let x = 0; x < row.length; x++) digits += wallDigit(row[x] ?? {});
    return stringify(digits);
  });
  if (!rows[0]?.length) throw new Invalid("a maze with no cells");
  return `{"walls":${walls}}`;
}

/** @param {Record<string, unknown>} cell */
function wallDigit({ n, e, s, w }) {
  if (typeof n !== "boolean" || typeof e !== "boolean" || typeof s !== "boolean" || typeof w !== "boolean") {
    throw new Invalid("a maze with a cell that is not an object of the booleans n, e, s and w");
  }
  return "0123456789abcdef"[+n + 2 * +e + 4 * +s + 8 * +w];
}

/** @param {any} value */
function kindOf(value) {
  return value == null ? `${value}` : `a value of type ${value.constructor?.name || typeof value}`;
}

module.exports = { Writer, isList, kindOf };
