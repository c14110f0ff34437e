// A depth-first walk that takes down each wall it passes. Every cell is entered once, through one
// wall, so the passages form a tree. O(width × height) time, and as much stack at worst.

type Side = "n" | "e" | "s" | "w";

const STEPS: Record<Side, [number, number, Side]> = {
  n: [0, 1, "s"],
  e: [1, 0, "w"],
  s: [0, -1, "n"],
  w: [-1, 0, "e"],
};

function generateMaze(maze: MazeCell[][], [x, y]: number[]): MazeCell[][] {
  const cell = maze[y][x];
  cell.visited = true;
  for (const direction of randomizeDirection() as Side[]) {
    const [dx, dy, opposite] = STEPS[direction];
    const neighbour = maze[y + dy]?.[x + dx];
    if (neighbour && !neighbour.visited) {
      cell[direction] = false;
      neighbour[opposite] = false;
      generateMaze(maze, [x + dx, y + dy]);
    }
  }
  return maze;
}
