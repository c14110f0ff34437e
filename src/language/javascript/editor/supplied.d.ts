// What a solution may use without defining it, for editors.

declare class ListNode {
  constructor(val?: number, next?: ListNode | null);
  val: number;
  next: ListNode | null;
}

declare class TreeNode {
  constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
}

/** Its members differ from kata to kata. */
declare class _Node {
  constructor(...members: any[]);
  [member: string]: any;
}

declare class Interval {
  constructor(start?: number, end?: number);
  start: number;
  end: number;
}

declare class Node extends _Node {}

declare function randomizeDirection(): string[];

declare const console: { log(...values: unknown[]): void };
declare const PriorityQueue: any, MinPriorityQueue: any, MaxPriorityQueue: any, Queue: any, Deque: any;
declare const Heap: any, MinHeap: any, MaxHeap: any, _: any;
