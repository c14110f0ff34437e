# Fill a table of the answers for all pairs of prefixes, one row at a time.


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        for one in text1:
            row = [0]
            for column, other in enumerate(text2):
                row.append(above[column] + 1 if one == other else max(above[column + 1], row[column]))
            above = row
        return above[-1]
