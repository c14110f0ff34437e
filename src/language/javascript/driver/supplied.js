// What a solution may use without defining or importing it.
"use strict";

const { methodsOf } = require("./api.js");
const { LAYOUTS, recordClass } = require("./records.js");

/** @typedef {import("./protocol").Job} Job */

// These are functions, as on LeetCode, so that an older style of inheritance works on them.

/**
 * @this {any}
 * @param {unknown} [next]
 */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

/** @this {any} */
function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/**
 * @this {any}
 * @param {unknown[]} neighbors
 */
function Node(val = 0, neighbors = []) {
  this.val = val;
  this.neighbors = neighbors;
}

/** @type {Record<string, Function>} */
const NODES = { ListNode, TreeNode, Node };

/** The orders of the current case, four letters each. */
const directions = { letters: "nesw", at: 0 };

function randomizeDirection() {
  const { letters, at } = directions;
  directions.at = (at + 4) % letters.length;
  return [letters[at], letters[at + 1], letters[at + 2], letters[at + 3]];
}

/**
 * Stands for any function of a test framework: a file's own tests are not run.
 * @type {any}
 */
const ignored = new Proxy(() => ignored, { get: (_, key) => (typeof key === "symbol" ? undefined : ignored) });

const TEST_FUNCTIONS = "describe it test xdescribe xit fit before after beforeEach afterEach beforeAll afterAll";

/**
 * Each name, with what makes its value: most solutions need none of the libraries.
 * @param {Job} job
 * @returns {Record<string, () => unknown>}
 */
function supplied({ records, api, reads_entries, lodash }) {
  for (const layout of Object.values(Object.assign(LAYOUTS, records))) NODES[layout.class] = recordClass(layout);
  const ours = Object.entries({ ...NODES, _Node: NODES.Node, ...(api && methodsOf(api)) });
  /** @type {any} */
  let made;
  const priorityQueues = () => (made ??= require("./priority-queues.js").priorityQueues(reads_entries));
  return {
    ...Object.fromEntries(ours.map(([name, value]) => [name, () => value])),
    randomizeDirection: () => randomizeDirection,
    PriorityQueue: () => priorityQueues().PriorityQueue,
    MinPriorityQueue: () => priorityQueues().MinPriorityQueue,
    MaxPriorityQueue: () => priorityQueues().MaxPriorityQueue,
    Heap: () => require("./heaps.js").Heap,
    MinHeap: () => require("./heaps.js").MinHeap,
    MaxHeap: () => require("./heaps.js").MaxHeap,
    Queue: () => require("./queues.js").Queue,
    Deque: () => require("./queues.js").Deque,
    ...(lodash && { _: () => require(lodash) }),
    ...Object.fromEntries(TEST_FUNCTIONS.split(" ").map((name) => [name, () => ignored])),
  };
}

module.exports = { NODES, directions, ignored, supplied };
