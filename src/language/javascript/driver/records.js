// Objects that the harness describes by their fields and links, and sends as a table with a row for each.
"use strict";

const { Invalid } = require("./failures.js");

const { Map } = globalThis;
const { create } = Object;

/** @typedef {import("./protocol").Layout} Layout */

/**
 * By the name of the type.
 * @type {Record<string, Layout>}
 */
const LAYOUTS = create(null);

/** @param {Layout} layout */
function recordClass({ class: name, fields, are_flags, links, is_list }) {
  /**
   * @this {any}
   * @param {unknown[]} values
   */
  function Made(...values) {
    let next = 0;
    for (const field of fields) this[field] = values[next++] ?? (are_flags ? false : 0);
    for (const link of links) this[link] = values[next++] ?? (is_list ? [] : null);
  }
  return Object.defineProperty(Made, "name", { value: name });
}

/**
 * Adds the nodes to `nodes`, with the root first.
 * @param {any[][]} rows
 * @param {Layout} layout
 * @param {Function} Kind
 * @param {any[]} nodes
 */
function fromTable(rows, { fields, links, is_list }, Kind, nodes) {
  const first = nodes.length;
  for (let index = 0; index < rows.length; index++) nodes[first + index] = create(Kind.prototype);
  for (let index = 0; index < rows.length; index++) {
    const [node, row, linked] = [nodes[first + index], rows[index], /** @type {any[]} */ ([])];
    for (let field = 0; field < fields.length; field++) node[fields[field]] = row[field];
    for (let at = fields.length; at < row.length; at++) {
      linked[linked.length] = row[at] === null ? null : nodes[first + row[at]];
    }
    for (let link = 0; link < links.length; link++) node[links[link]] = is_list ? linked : linked[link];
  }
}

/**
 * @param {any} root
 * @param {Layout} layout
 * @param {Set<unknown> | null} originals Nodes that may not be part of it.
 */
function toTable(root, { class: name, fields, links, is_list }, originals) {
  const places = new Map([[root, 0]]);
  const rows = [];
  for (const node of places.keys()) {
    if (originals?.has(node)) throw new Invalid("a copy that shares a node with the original");
    if (typeof node !== "object" || !(fields[0] in node)) throw new Invalid(`another value in place of \`${name}\``);
    const row = [];
    for (const field of fields) row[row.length] = node[field];
    for (const link of links) {
      for (const target of is_list ? (node[link] ?? []) : [node[link]]) {
        if (target != null && !places.has(target)) places.set(target, places.size);
        row[row.length] = places.get(target);
      }
    }
    rows[rows.length] = row;
  }
  return rows;
}

module.exports = { LAYOUTS, fromTable, recordClass, toTable };
