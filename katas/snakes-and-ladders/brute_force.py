# List all the squares where you can be after 0, 1, 2 and more moves. O(n⁴) time.


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        cells = [0] + [cell for index, row in enumerate(board[::-1]) for cell in (row[::-1] if index % 2 else row)]
        ends = [square if cell == -1 else cell for square, cell in enumerate(cells)]
        squares = {1}
        for moves in range(len(ends)):
            if len(ends) - 1 in squares:
                return moves
            squares = {end for square in squares for end in ends[square + 1 : square + 7]}
        return -1
