# Adjacent words order one pair of letters. Sort the letters topologically by those pairs.
from collections import Counter


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        later: dict[str, set[str]] = {letter: set() for word in words for letter in word}
        for word, next_word in zip(words, words[1:]):
            for one, other in zip(word, next_word):
                if one != other:
                    later[one].add(other)
                    break
            else:
                if len(word) > len(next_word):
                    return ""
        waits_for = Counter(letter for letters in later.values() for letter in letters)
        order = [letter for letter in later if waits_for[letter] == 0]
        for letter in order:
            for other in later[letter]:
                waits_for[other] -= 1
                if waits_for[other] == 0:
                    order.append(other)
        return "".join(order) if len(order) == len(later) else ""
