# expect wrong-answer: lets an asteroid destroy one other, though it may go on to the next.


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            if survivors and 0 < survivors[-1] < -asteroid:
                survivors.pop()
            if asteroid > 0 or not survivors or survivors[-1] < 0:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
