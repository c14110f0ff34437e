package solution

// A depth-first walk that takes down each wall it passes. Every cell is entered once, through one
// wall, so the passages form a tree. O(width × height) time, and as much stack at worst.
func generateMaze(maze [][]MazeCell, start []int) [][]MazeCell {
	carve(maze, start[0], start[1])
	return maze
}

var steps = map[byte]struct{ x, y int }{'n': {0, 1}, 'e': {1, 0}, 's': {0, -1}, 'w': {-1, 0}}

func carve(maze [][]MazeCell, x, y int) {
	maze[y][x].Visited = true
	for _, direction := range randomizeDirection() {
		nextX, nextY := x+steps[direction].x, y+steps[direction].y
		isInside := 0 <= nextY && nextY < len(maze) && 0 <= nextX && nextX < len(maze[0])
		if isInside && !maze[nextY][nextX].Visited {
			join(&maze[y][x], &maze[nextY][nextX], direction)
			carve(maze, nextX, nextY)
		}
	}
}

// join takes down both sides of the wall between a cell and its neighbour in that direction.
func join(cell, neighbour *MazeCell, direction byte) {
	switch direction {
	case 'n':
		cell.N, neighbour.S = false, false
	case 'e':
		cell.E, neighbour.W = false, false
	case 's':
		cell.S, neighbour.N = false, false
	default:
		cell.W, neighbour.E = false, false
	}
}
