# Keep a stack of the indices that have no partner yet. A balanced part reaches back to the top one.


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        unmatched, longest = [-1], 0
        for index, character in enumerate(s):
            if character == ")" and len(unmatched) > 1:
                unmatched.pop()
                longest = max(longest, index - unmatched[-1])
            elif character == ")":
                unmatched[0] = index
            else:
                unmatched.append(index)
        return longest
