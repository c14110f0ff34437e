# expect wrong-answer: tests for exactly `n` places, though more are fine too.


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        planted, previous = 0, 0
        for index, plot in enumerate(flowerbed):
            following = flowerbed[index + 1] if index + 1 < len(flowerbed) else 0
            if previous == plot == following == 0:
                planted, previous = planted + 1, 1
            else:
                previous = plot
        return planted == n
