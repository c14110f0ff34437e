# expect wrong-answer: suggests the three products after the place found, without checking that they match.
from bisect import bisect_left


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for end in range(1, len(searchWord) + 1):
            prefix = searchWord[:end]
            start = bisect_left(products, prefix)
            suggestions.append([name for name in products[start : start + 3]])
        return suggestions
