# Union-find joins each number with its prime factors. All numbers must end in one group.
from math import isqrt


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        if 1 in nums:
            return len(nums) == 1
        largest = max(nums)
        prime_of = list(range(largest + 1))
        for prime in range(2, isqrt(largest) + 1):
            if prime_of[prime] == prime:
                prime_of[prime::prime] = [prime] * (largest // prime)
        parent = list(range(largest + 1))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for number in set(nums):
            rest = number
            while rest > 1:
                parent[find(number)] = find(prime_of[rest])
                rest //= prime_of[rest]
        return len({find(number) for number in nums}) == 1
