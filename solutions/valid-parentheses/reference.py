# Keep a stack of the closing brackets that are still expected.


class Solution:
    def isValid(self, s: str) -> bool:
        closer_of = {"(": ")", "[": "]", "{": "}"}
        expected = []
        for bracket in s:
            if bracket in closer_of:
                expected.append(closer_of[bracket])
            elif not expected or expected.pop() != bracket:
                return False
        return not expected
