# Depth-first search over the pixels of the old colour.


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        old = image[sr][sc]

        def paint(row: int, column: int) -> None:
            if 0 <= row < len(image) and 0 <= column < len(image[0]) and image[row][column] == old:
                image[row][column] = color
                for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                    paint(r, c)

        if color != old:
            paint(sr, sc)
        return image
