// Copy every node first, and then set the pointers through a map from nodes to copies.
var copyRandomList = function (head) {
  const copies = new Map();
  for (let node = head; node; node = node.next) copies.set(node, new _Node(node.val));
  for (const [node, copy] of copies) {
    copy.next = copies.get(node.next) ?? null;
    copy.random = copies.get(node.random) ?? null;
  }
  return copies.get(head) ?? null;
};
