# Try every order of the projects.


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        def best(money: int, left: set[int], picks: int) -> int:
            options = (best(money + profits[i], left - {i}, picks - 1) for i in left if picks and capital[i] <= money)
            return max(options, default=money)

        return best(w, set(range(len(profits))), k)
