# expect wrong-answer: measures from the matching `(`, so it does not join groups that stand side by side.


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        unmatched, longest = [-1], 0
        for index, character in enumerate(s):
            if character == ")" and len(unmatched) > 1:
                longest = max(longest, index + 1 - unmatched.pop())
            elif character == ")":
                unmatched[0] = index
            else:
                unmatched.append(index)
        return longest
