# Collect the sums that every choice of groups gives.


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        splits = {(0,) * k}
        for number in nums:
            splits = {tuple(sorted((*sums[:i], sums[i] + number, *sums[i + 1 :]))) for sums in splits for i in range(k)}
        return any(sums[0] == sums[-1] for sums in splits)
