# Search uphill from the shore of each ocean, and keep the cells that both searches reach.


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = range(len(heights)), range(len(heights[0]))

        def climb(shore: list[tuple[int, int]]) -> set[tuple[int, int]]:
            reached, waiting = set(shore), shore
            while waiting:
                row, column = waiting.pop()
                for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                    if r in rows and c in columns and (r, c) not in reached and heights[r][c] >= heights[row][column]:
                        reached.add((r, c))
                        waiting.append((r, c))
            return reached

        pacific = climb([(r, 0) for r in rows] + [(0, c) for c in columns])
        atlantic = climb([(r, columns[-1]) for r in rows] + [(rows[-1], c) for c in columns])
        return [list(cell) for cell in pacific & atlantic]
