# expect wrong-answer: counts a paper only if it has more than `h` citations.


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        return sum(cited > place for place, cited in enumerate(sorted(citations, reverse=True), 1))
