// Requests, replies, prints and the clock. All are synchronous: the event loop never gets a turn.
"use strict";

const { EventEmitter } = require("node:events");
const { readSync, writeSync } = require("node:fs");

const { Buffer } = globalThis;
const { parse } = JSON;
const { cpuUsage } = process;

const END_OF_PRINTS = Buffer.from([0x00, 0x1e, 0x6b, 0x00]);
const NEWLINE = 0x0a;

let inbox = Buffer.allocUnsafe(1 << 16);
let unread = inbox.subarray(0, 0);
// The lines of the first request, and of the latest after it.
let first = "";
let latest = "";

/** @returns {any} The next request, or null when they have ended. */
function receive() {
  let end = unread.indexOf(NEWLINE);
  while (end < 0) {
    const kept = unread.length;
    if (kept === inbox.length) inbox = Buffer.allocUnsafe(2 * kept);
    if (unread.buffer !== inbox.buffer || unread.byteOffset !== inbox.byteOffset) unread.copy(inbox);
    const added = readSync(3, inbox, kept, inbox.length - kept, null);
    if (added === 0) return null;
    unread = inbox.subarray(0, kept + added);
    end = unread.indexOf(NEWLINE, kept);
  }
  const line = unread.toString("utf8", 0, end + 1);
  unread = unread.subarray(end + 1);
  if (first) latest = line;
  else first = line;
  return parse(line);
}

/** What another thread must read to stand where this one stood before the latest request. */
function backlog() {
  return Buffer.concat([Buffer.from(first + latest), unread]);
}

/** @param {Uint8Array} bytes Another thread's backlog. */
function takeOver(bytes) {
  inbox = Buffer.concat([bytes, inbox]);
  unread = inbox.subarray(0, bytes.length);
}

/** @param {string} reply */
function send(reply) {
  write(1, END_OF_PRINTS);
  write(4, reply + "\n");
}

/**
 * @param {number} descriptor
 * @param {string | Uint8Array} data
 */
function write(descriptor, data) {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length;) written += writeSync(descriptor, bytes, written);
}

// Node's own streams queue what a full pipe does not take, and would print it in a later case.
const prints = Object.assign(new EventEmitter(), {
  fd: 1,
  isTTY: false,
  /** @param {string | Uint8Array} data */
  write(data) {
    write(1, data);
    return true;
  },
});
for (const stream of ["stdout", "stderr"]) {
  Object.defineProperty(process, stream, { value: prints, configurable: true, writable: true });
}

/** Adds up the CPU time of the solution's own code. */
class Stopwatch {
  ns = 0;

  start() {
    this.ns -= now();
  }

  stop() {
    this.ns += now();
  }
}

function now() {
  const { user, system } = cpuUsage();
  return (user + system) * 1000;
}

module.exports = { Stopwatch, backlog, receive, send, takeOver };
