# Find two neighbours that collide, settle that, and start again. O(n²) time.


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        while meetings := [i for i in range(len(asteroids) - 1) if asteroids[i] > 0 > asteroids[i + 1]]:
            pair = asteroids[meetings[0] : meetings[0] + 2]
            asteroids[meetings[0] : meetings[0] + 2] = [max(pair, key=abs)] if sum(pair) else []
        return asteroids
