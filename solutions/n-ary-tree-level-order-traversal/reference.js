// Breadth-first search, a level at a time. O(n) time and space.
var levelOrder = function (root) {
  const levels = [];
  for (let level = root ? [root] : []; level.length > 0; level = level.flatMap((node) => node.children)) {
    levels.push(level.map((node) => node.val));
  }
  return levels;
};
