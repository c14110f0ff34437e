# expect wrong-answer: looks for each number of the target, even in triplets that are too large elsewhere.


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return all(any(triplet[i] == target[i] for triplet in triplets) for i in range(3))
