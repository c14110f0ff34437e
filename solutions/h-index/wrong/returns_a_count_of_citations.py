# expect wrong-answer: tries only the papers' own counts as the index.


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        citations.sort(reverse=True)
        return next((cited for place, cited in enumerate(citations, 1) if place >= cited), 0)
