# expect wrong-answer: compares whole triplets in dictionary order, not number by number.


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        merged = [0, 0, 0]
        for triplet in triplets:
            if triplet <= target:
                merged = [max(pair) for pair in zip(merged, triplet)]
        return merged == target
