// Build the four quarters, and merge them if they are equal leaves.
var construct = function (grid) {
  const build = (top, left, side) => {
    if (side === 1) return new _Node(grid[top][left] === 1, true);
    const half = side / 2;
    const quarters = [top, top + half].flatMap((row) => [left, left + half].map((column) => build(row, column, half)));
    const areAlike = quarters.every((quarter) => quarter.isLeaf && quarter.val === quarters[0].val);
    return areAlike ? quarters[0] : new _Node(true, false, ...quarters);
  };
  return build(0, 0, grid.length);
};
