# expect wrong-answer: paints all the pixels of the old colour, whether they are connected or not.


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        old = image[sr][sc]
        return [[color if value == old else value for value in line] for line in image]
