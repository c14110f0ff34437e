# expect wrong-answer: lets two trominoes fill three columns, but no dominoes lie between them.


class Solution:
    def numTilings(self, n: int) -> int:
        ways = [1, 1, 2]
        for _ in range(n):
            ways.append((ways[-1] + ways[-2] + 2 * ways[-3]) % (10**9 + 7))
        return ways[n]
