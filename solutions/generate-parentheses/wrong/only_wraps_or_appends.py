# expect wrong-answer: only wraps a shorter answer or puts `()` beside it, which misses `(())(())`.


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        texts = {""}
        for _ in range(n):
            texts = {new for text in texts for new in (f"({text})", f"(){text}", f"{text}()")}
        return list(texts)
