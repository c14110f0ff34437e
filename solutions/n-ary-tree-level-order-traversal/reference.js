// Breadth-first search, one level at a time.
var levelOrder = function (root) {
  const levels = [];
  for (let level = root ? [root] : []; level.length > 0; level = level.flatMap((node) => node.children)) {
    levels.push(level.map((node) => node.val));
  }
  return levels;
};
