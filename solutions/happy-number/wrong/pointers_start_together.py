# expect wrong-answer: starts both pointers at `n`, so the loop never runs.


class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            total = 0
            while number:
                number, digit = divmod(number, 10)
                total += digit * digit
            return total

        slow, fast = n, n
        while slow != fast:
            slow, fast = step(slow), step(step(fast))
        return slow == 1
