# Try each letter in each place, and go back at a dead end.


class Solution:
    def reorganizeString(self, s: str) -> str:
        def extend(done: str, left: str) -> str:
            if not left:
                return done
            tries = (
                extend(done + letter, left.replace(letter, "", 1)) for letter in sorted(set(left) - set(done[-1:]))
            )
            return next(filter(None, tries), "")

        return extend("", s)
