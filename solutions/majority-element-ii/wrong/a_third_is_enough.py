# expect wrong-answer: accepts a value that fills exactly a third


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        votes: dict[int, int] = {}
        for number in nums:
            votes[number] = votes.get(number, 0) + 1
            if len(votes) == 3:
                votes = {candidate: left - 1 for candidate, left in votes.items() if left > 1}
        return [candidate for candidate in votes if nums.count(candidate) >= len(nums) / 3]
