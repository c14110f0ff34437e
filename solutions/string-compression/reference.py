# Find the end of each run, and write its character and its count behind the read index.


class Solution:
    def compress(self, chars: list[str]) -> int:
        written = start = 0
        for end in range(1, len(chars) + 1):
            if end == len(chars) or chars[end] != chars[start]:
                length = end - start
                for character in chars[start] + (str(length) if length > 1 else ""):
                    chars[written] = character
                    written += 1
                start = end
        return written
