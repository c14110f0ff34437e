// Moves the worker to a thread with a stack of its own, where `ulimit -s` keeps the first thread's too small.
//
// Such a thread takes longer to start than all the rest, so this waits until a solution needs it.
"use strict";

const { Worker, isMainThread, workerData } = require("node:worker_threads");
const channel = require("./channel.js");

/**
 * Has the solution loaded afresh and the current request asked again. Returns once the requests have ended.
 * @param {import("./protocol").Job} job
 * @param {boolean} isReady Whether the first request has had its reply.
 */
function carryOn(job, isReady) {
  const ended = new Int32Array(new SharedArrayBuffer(4));
  new Worker(__filename, {
    workerData: { job: { ...job, deeper_stack_mb: null }, isReady, backlog: channel.backlog(), ended },
    resourceLimits: { stackSizeMb: Number(job.deeper_stack_mb) },
    execArgv: [],
    // The driver writes to the descriptors itself.
    stdout: true,
    stderr: true,
  });
  // The event loop gets no turn, for it would run the solution's timers.
  Atomics.wait(ended, 0, 0);
}

module.exports = { carryOn };

if (!isMainThread) {
  const { job, isReady, backlog, ended } = workerData;
  process.on("exit", () => {
    Atomics.store(ended, 0, 1);
    Atomics.notify(ended, 0);
  });
  channel.takeOver(backlog);
  require("./main.js").serve(job, isReady);
}
