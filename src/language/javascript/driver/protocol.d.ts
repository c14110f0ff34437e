// What the harness tells the driver: the job file, and the interface of docs/protocol.md.

export interface Job {
  /** With `import` and `export` already turned into `require` and `exports`. */
  source: string;
  /** The signature that a refusal shows. */
  expected: string;
  records: Record<string, Layout>;
  /** One that is made of free functions. */
  api: Api | null;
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

type Source = "argument" | "node_of" | "index_in" | "prefix_of" | "copy_of";

export interface Signature {
  name: string;
  params: Param[];
  returns: "nothing" | ({ value?: string; tuple?: string[] } & { [source in Source]?: number });
  after?: number[];
}

export interface Param {
  name: string;
  type: string;
  role: "plain" | { link: [number, number] } | { node_of: number };
  api: Api | null;
}

export interface Api {
  class: string;
  methods: [string, "at-least" | "compare" | "item" | "length"][];
}

export interface Layout {
  class: string;
  fields: string[];
  are_flags: boolean;
  links: string[];
  is_list: boolean;
}
