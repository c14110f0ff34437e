# expect wrong-answer: takes words from the wrong end of the queue, so it may reach a word by a longer ladder first.
from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:index] + "*" + word[index + 1 :] for index in range(len(word))]

        groups = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                groups[pattern].append(word)
        length, queue = {beginWord: 1}, deque([beginWord])
        while queue:
            word = queue.pop()
            for pattern in patterns(word):
                for neighbour in groups.pop(pattern, []):
                    if neighbour not in length:
                        length[neighbour] = length[word] + 1
                        queue.append(neighbour)
        return length.get(endWord, 0)
