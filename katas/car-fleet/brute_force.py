# Compare each car with every car ahead of it, in exact fractions. O(n²) time.
from fractions import Fraction


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = [(start, Fraction(target - start, pace)) for start, pace in zip(position, speed)]
        return sum(all(time > other for ahead, other in cars if ahead > start) for start, time in cars)
