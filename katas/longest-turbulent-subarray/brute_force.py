# Test every subarray.
from itertools import combinations


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        def is_turbulent(part: list[int]) -> bool:
            steps = [(part[i] - part[i - 1]) * (-1) ** i for i in range(1, len(part))]
            return all(step > 0 for step in steps) or all(step < 0 for step in steps)

        return max(end - start for start, end in combinations(range(len(arr) + 1), 2) if is_turbulent(arr[start:end]))
