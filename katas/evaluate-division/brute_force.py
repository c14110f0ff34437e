# Compute the quotient of every pair, through each variable in turn. O(variables³) time.
from itertools import chain, product


class Solution:
    def calcEquation(self, equations: list[list[str]], values: list[float], queries: list[list[str]]) -> list[float]:
        known = {(a, b): value for (a, b), value in zip(equations, values)}
        known |= {(b, a): 1 / value for (a, b), value in known.items()}
        for middle, a, b in product(set(chain(*equations)), repeat=3):
            if (a, middle) in known and (middle, b) in known:
                known.setdefault((a, b), known[a, middle] * known[middle, b])
        return [known.get((a, b), -1.0) for a, b in queries]
