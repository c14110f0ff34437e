# List the combinations for every sum up to the target, and remove the repeats with a set.


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        ways: list[set[tuple[int, ...]]] = [{()}]
        for total in range(1, target + 1):
            ways.append({tuple(sorted((*way, c))) for c in candidates if c <= total for way in ways[total - c]})
        return [list(way) for way in ways[target]]
