# Cut each word at every place. If one part is a palindrome, look up the reverse of the other.


class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        index_of_reverse = {word[::-1]: index for index, word in enumerate(words)}
        pairs = []
        for index, word in enumerate(words):
            for cut in range(len(word) + 1):
                head, tail = word[:cut], word[cut:]
                if index_of_reverse.get(head, index) != index and tail == tail[::-1]:
                    pairs.append([index, index_of_reverse[head]])
                if cut > 0 and tail in index_of_reverse and head == head[::-1]:
                    pairs.append([index_of_reverse[tail], index])
        return pairs
