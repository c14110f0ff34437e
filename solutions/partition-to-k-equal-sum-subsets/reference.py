# Fill one group after another. The set of used numbers is the whole state, and each is tried once.
from functools import cache


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        goal, extra = divmod(sum(nums), k)
        nums.sort(reverse=True)

        @cache
        def can_finish(used: int, filled: int) -> bool:
            unused = [index for index in range(len(nums)) if not used >> index & 1]
            for index in unused if filled else unused[:1]:
                total = filled + nums[index]
                if total <= goal and can_finish(used | 1 << index, total % goal):
                    return True
            return not unused

        return extra == 0 and can_finish(0, 0)
