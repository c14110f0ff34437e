# Escape every comma, so that each comma that is left separates two strings.


class Codec:
    def encode(self, strs: list[str]) -> str:
        return ",".join(text.replace("%", "%p").replace(",", "%c") for text in strs)

    def decode(self, s: str) -> list[str]:
        return [text.replace("%c", ",").replace("%p", "%") for text in s.split(",")]
