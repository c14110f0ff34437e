# Filter and sort all the products for each letter.
from itertools import accumulate


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        return [sorted(name for name in products if name.startswith(prefix))[:3] for prefix in accumulate(searchWord)]
