# Keep a set of all the subsets whose sum is not too large.


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        subsets: set[tuple[int, ...]] = {()}
        for number in sorted(candidates):
            subsets |= {(*subset, number) for subset in subsets if sum(subset) + number <= target}
        return [list(subset) for subset in subsets if sum(subset) == target]
