package solution

// Squares are the nodes of a graph and moves are its edges. All moves cost the same, so a
// breadth-first search reaches each square by a shortest route. O(n²) time and space.
func snakesAndLadders(board [][]int) int {
	last := len(board) * len(board)
	movesTo := map[int]int{1: 0}
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		square := queue[0]
		if square == last {
			return movesTo[square]
		}
		for landing := square + 1; landing <= min(square+6, last); landing++ {
			end := afterJump(board, landing)
			if _, seen := movesTo[end]; !seen {
				movesTo[end] = movesTo[square] + 1
				queue = append(queue, end)
			}
		}
	}
	return -1
}

func afterJump(board [][]int, square int) int {
	side := len(board)
	rowsBelow, column := (square-1)/side, (square-1)%side
	if rowsBelow%2 == 1 {
		column = side - 1 - column
	}
	if end := board[side-1-rowsBelow][column]; end != -1 {
		return end
	}
	return square
}
