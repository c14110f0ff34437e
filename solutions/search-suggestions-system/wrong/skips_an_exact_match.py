# expect wrong-answer: starts after a product that equals the typed text.
from bisect import bisect_right


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for end in range(1, len(searchWord) + 1):
            prefix = searchWord[:end]
            start = bisect_right(products, prefix)
            suggestions.append([name for name in products[start : start + 3] if name.startswith(prefix)])
        return suggestions
