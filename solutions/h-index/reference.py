# Count the papers by their citations, capped at n, and go down from n.
from collections import Counter


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        n = len(citations)
        papers_with = Counter(min(cited, n) for cited in citations)
        h, at_least = n, papers_with[n]
        while at_least < h:
            h -= 1
            at_least += papers_with[h]
        return h
