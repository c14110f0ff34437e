# Keep the survivors on a stack. An asteroid that moves left fights those on top that move right.


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            while survivors and 0 < survivors[-1] < -asteroid:
                survivors.pop()
            if asteroid > 0 or not survivors or survivors[-1] < 0:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
