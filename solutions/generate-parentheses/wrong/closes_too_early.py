# expect wrong-answer: closes whenever a `)` is left, even if nothing is open.


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found = []

        def extend(text: str, opened: int, closed: int) -> None:
            if len(text) == 2 * n:
                found.append(text)
            if opened < n:
                extend(text + "(", opened + 1, closed)
            if closed < n:
                extend(text + ")", opened, closed + 1)

        extend("", 0, 0)
        return found
