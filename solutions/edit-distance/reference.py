# Fill a table of the distances between all pairs of prefixes, one row at a time.


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for length, one in enumerate(word1, 1):
            row = [length]
            for column, other in enumerate(word2):
                matched = above[column] + (one != other)
                row.append(min(matched, above[column + 1] + 1, row[column] + 1))
            above = row
        return above[-1]
