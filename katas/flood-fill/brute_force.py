# Go through the image again and again, and add each pixel of the old colour that touches the region.


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        same = {(r, c) for r, line in enumerate(image) for c, value in enumerate(line) if value == image[sr][sc]}
        region = {(sr, sc)}
        for _ in same:
            region |= {(r, c) for r, c in same if region & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}}
        return [[color if (r, c) in region else value for c, value in enumerate(line)] for r, line in enumerate(image)]
