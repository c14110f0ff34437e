# expect wrong-answer: adds a word only when it meets a space, so the word at the very start is lost.


class Solution:
    def reverseWords(self, s: str) -> str:
        words, end = [], len(s)
        while end > 0:
            start = end
            while start > 0 and s[start - 1] != " ":
                start -= 1
            if 0 < start < end:
                words.append(s[start:end])
            end = start - 1
        return " ".join(words)
