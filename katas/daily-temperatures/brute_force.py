# From each day, search forwards. O(n²) time.


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        return [
            next((wait for wait, later in enumerate(temperatures[day:]) if later > temperature), 0)
            for day, temperature in enumerate(temperatures)
        ]
