# expect wrong-answer: closes a pool only at a wall as tall as its left one, so it loses the water after the tallest bar.


class Solution:
    def trap(self, height: list[int]) -> int:
        wall = pool = water = 0
        for bar in height:
            if bar >= wall:
                wall, pool, water = bar, 0, water + pool
            else:
                pool += wall - bar
        return water
