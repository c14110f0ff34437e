# Break the rule, to get the answer to compare with.


class Solution:
    def getSum(self, a: int, b: int) -> int:
        return a + b
