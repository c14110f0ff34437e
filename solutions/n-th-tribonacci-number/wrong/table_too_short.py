# expect runtime-error: makes a table of n + 1 numbers, and writes the first three even if they do not fit.


class Solution:
    def tribonacci(self, n: int) -> int:
        table = [0] * (n + 1)
        table[1] = table[2] = 1
        for index in range(3, n + 1):
            table[index] = sum(table[index - 3 : index])
        return table[n]
