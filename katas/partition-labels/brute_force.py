# Cut wherever the two sides share no letter. O(n²) time.


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        cuts = [cut for cut in range(len(s) + 1) if not set(s[:cut]) & set(s[cut:])]
        return [end - start for start, end in zip(cuts, cuts[1:])]
