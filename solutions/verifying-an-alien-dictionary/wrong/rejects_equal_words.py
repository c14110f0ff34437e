# expect wrong-answer: wants each word to be strictly before the next


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        rank = {letter: index for index, letter in enumerate(order)}
        keys = [[rank[letter] for letter in word] for word in words]
        return all(keys[index - 1] < keys[index] for index in range(1, len(keys)))
