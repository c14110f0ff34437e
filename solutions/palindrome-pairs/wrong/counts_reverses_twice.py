# expect wrong-answer: finds a word and its reverse from both sides, so those pairs come twice.


class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        index_of_reverse = {word[::-1]: index for index, word in enumerate(words)}
        pairs = []
        for index, word in enumerate(words):
            for cut in range(len(word) + 1):
                head, tail = word[:cut], word[cut:]
                if index_of_reverse.get(head, index) != index and tail == tail[::-1]:
                    pairs.append([index, index_of_reverse[head]])
                if index_of_reverse.get(tail, index) != index and head == head[::-1]:
                    pairs.append([index_of_reverse[tail], index])
        return pairs
