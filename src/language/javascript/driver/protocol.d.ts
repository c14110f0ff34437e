// What the harness tells the driver: the job file, and the interface of docs/protocol.md.

export interface Job {
  /** With `import` and `export` already turned into `require` and `exports`. */
  source: string;
  /** The signature that a refusal shows. */
  expected: string;
  /** Whether it reads `element` or `priority`, as the older priority queues have it do. */
  reads_entries: boolean;
  lodash: string | null;
  /** The stack that the solution is due, where the first thread cannot have it. */
  deeper_stack_mb: number | null;
}

export interface Interface {
  functions?: Signature[];
  class?: { name: string; params: Param[]; methods: Signature[] };
  round_trip?: { class: string; encode: string; decode: string; param: Param };
}

export interface Signature {
  name: string;
  params: Param[];
  returns: "nothing" | { value?: string; tuple?: string[]; argument?: number; node_of?: number; copy_of?: number };
}

export interface Param {
  name: string;
  type: string;
  role: "plain" | { cycle_of: number } | { node_of: number };
}
