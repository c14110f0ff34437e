# expect wrong-answer: never starts a run again


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        longest = up = down = 1
        for index in range(1, len(arr)):
            step = arr[index] - arr[index - 1]
            up, down = (down + 1 if step > 0 else up), (up + 1 if step < 0 else down)
            longest = max(longest, up, down)
        return longest
