# Insert `()` at every place of every shorter answer, and remove the repeats.


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        texts = {""}
        for _ in range(n):
            texts = {text[:place] + "()" + text[place:] for text in texts for place in range(len(text) + 1)}
        return list(texts)
