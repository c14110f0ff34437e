# expect wrong-answer: moves both pointers together, so it swaps only vowels at mirrored places.


class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels, letters = set("aeiouAEIOU"), list(s)
        left, right = 0, len(s) - 1
        while left < right:
            if letters[left] not in vowels:
                left, right = left + 1, right - 1
            elif letters[right] not in vowels:
                left, right = left + 1, right - 1
            else:
                letters[left], letters[right] = letters[right], letters[left]
                left, right = left + 1, right - 1
        return "".join(letters)
