# Break the rule, to get the answer to compare with.


class Solution:
    def myPow(self, x: float, n: int) -> float:
        return x**n
