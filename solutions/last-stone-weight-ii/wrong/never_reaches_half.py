# expect wrong-answer: does not let a heap be exactly half


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total = sum(stones)
        sums = {0}
        for stone in stones:
            sums |= {heap + stone for heap in sums if heap + stone < total // 2}
        return total - 2 * max(sums)
