# expect wrong-answer: takes the AND of the two ends, and ignores the numbers between.


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        return left & right
