# Write each string after its length and a colon.


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}:{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs, position = [], 0
        while position < len(s):
            start = s.index(":", position) + 1
            position = start + int(s[position : start - 1])
            strs.append(s[start:position])
        return strs
