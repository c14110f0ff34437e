// Squares are the nodes of a graph and moves are its edges. All moves cost the same, so a
// breadth-first search reaches each square by a shortest route. O(n²) time and space.

function snakesAndLadders(board: number[][]): number {
  const side = board.length;
  const last = side * side;
  const afterJump = (square: number): number => {
    const rowsBelow = Math.floor((square - 1) / side);
    const along = (square - 1) % side;
    const end = board[side - 1 - rowsBelow][rowsBelow % 2 === 0 ? along : side - 1 - along];
    return end === -1 ? square : end;
  };

  // A Map is walked in the order of insertion, so it is the queue as well.
  const movesTo = new Map<number, number>([[1, 0]]);
  for (const [square, moves] of movesTo) {
    if (square === last) return moves;
    for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
      const end = afterJump(landing);
      if (!movesTo.has(end)) movesTo.set(end, moves + 1);
    }
  }
  return -1;
}
